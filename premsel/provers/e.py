"""The E prover."""

from dataclasses import dataclass, replace

from premsel.provers.adapter import Prover

_CALCULUS = (
    "--definitional-cnf=24 --simul-paramod --forward-context-sr --destructive-er-aggressive "
    "--destructive-er --prefer-initial-clauses -F1 -tKBO6 -winvfreqrank -c1 -Ginvfreq "
    "-WSelectMaxLComplexAvoidPosPred"
)
_SPLITTING = f"{_CALCULUS} --split-aggressive --split-clauses=4"
# The heuristics follow E's and BliStr's published ones for Mizar; they were chosen on mizar40
# theorems outside the articles of MPTP2078.
_STRATEGIES = {
    "default": "--satauto",
    "sine": "--auto",  # selects premises again, by SInE
    "relevance": f"{_SPLITTING} -H("
    "4*RelevanceLevelWeight2(SimulateSOS,0,2,1,2,100,100,100,400,1.5,1.5,1),"
    "3*ConjectureGeneralSymbolWeight(PreferNonGoals,200,100,200,50,50,1,100,1.5,1.5,1),"
    "1*Clauseweight(PreferProcessed,1,1,1),1*FIFOWeight(PreferProcessed))",
    "ground": f"{_SPLITTING} -H("
    "6*ConjectureRelativeSymbolWeight(PreferGround,0.2,100,100,100,300,1.5,1.5,1),"
    "3*ConjectureRelativeSymbolWeight(SimulateSOS,0.3,100,100,100,300,1.5,1.5,1),"
    "1*FIFOWeight(ConstPrio))",
    "prefix": f"{_CALCULUS} -H("
    "1*ConjectureTermPrefixWeight(DeferSOS,1,3,0.1,5,0,0.1,1,4),"
    "1*ConjectureTermPrefixWeight(DeferSOS,1,3,0.5,100,0,0.2,0.2,4),"
    "1*Refinedweight(ConstPrio,4,300,4,4,0.7),"
    "1*RelevanceLevelWeight2(PreferProcessed,0,1,2,1,1,1,200,200,2.5,9999.9,9999.9),"
    "1*StaggeredWeight(DeferSOS,1),1*SymbolTypeweight(DeferSOS,18,7,-2,5,9999.9,2,1.5),"
    "2*Clauseweight(ConstPrio,20,9999,4),"
    "2*ConjectureSymbolWeight(DeferSOS,9999,20,50,-1,50,3,3,0.5),2*StaggeredWeight(DeferSOS,2))",
}
# E 3 has no --satauto. A threshold that no problem reaches keeps --auto from selecting premises.
_SINCE_3 = {"--satauto": ["--auto", "--sine=Threshold(1000000000)"]}


@dataclass(frozen=True)
class E(Prover):
    def command(self, seconds: float, memory: int) -> list[str]:
        is_old = (self.version() or "").startswith(("1.", "2."))
        words = super().command(seconds, memory)
        return words if is_old else [new for word in words for new in _SINCE_3.get(word, [word])]


def configured(strategy: str, options: list[str]) -> Prover:
    arguments = (*options, "--tstp-format", "--silent", "--proof-object", "{problem}")
    return E("e", strategy, "eprover", arguments, install="apt install eprover")


STRATEGIES = [configured(name, options.split()) for name, options in _STRATEGIES.items()]
# E 3 reads THF in a program of its own.
STRATEGIES.append(
    replace(
        configured("higher", ["--auto"]),
        program="eprover-ho",
        is_higher_order=True,
        install="build E 3 with --enable-ho",
    )
)
