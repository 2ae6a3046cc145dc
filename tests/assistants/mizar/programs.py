"""Stand-ins for Mizar's programs, which repeat what those wrote for our own articles.

`recorded/faults` has the faults of each run, under a hash of its sorted bytes, since a prover may
give the same steps in another order. The other files there are what the first run on an article
wrote. To record them again, empty that folder and run the tests with Mizar on PATH, RECORD_MIZAR=1
and no `-n`.
"""

import shlex
from pathlib import Path

RECORDED = Path(__file__).parent / "recorded"
# A task's run is known by all its files, and any other by its article. `$4` is an option.
_START = f"""#!/bin/sh
faults={shlex.quote(str(RECORDED))}/faults
kept={shlex.quote(str(RECORDED))}/$3$4
[ "$3" = micro ] && inputs=$(echo micro.*) || inputs=$3.miz
key=$3$4-$(cat $inputs | od -An -v -tx1 -w1 | sort | sha256sum | cut -c1-8)
"""
_RESTORING = 'for path in "$kept".*; do [ ! -e "$path" ] || cp "$path" "$3.${path##*.}"; done\n'
# What names a folder, or is never read, is left out.
_SHORTENING = (
    r"""'/xml-stylesheet|<Symbol kind="([^GKLMORUVI&\/]|&#x[^3])/d; s/ (mizfiles|pid)="[^"]*"//'"""
)

REPLAYING = {
    "accom": f'{_START}[ "$3" = micro ] || exit 0\n{_RESTORING}',
    "verifier": _START
    + f"""[ "$3" = micro ] || {{ {_RESTORING}}}
line=$(grep -m1 "^$key:" "$faults") || exit 2
printf %s "${{line#*:}}" | tr , '\\n' > "$3.err"
echo Time of mizaring
[ ! -s "$3.err" ]
""",
}


def recording(accom, verifier):
    def keeping(suffixes):
        return f"""
for suffix in {suffixes}; do
    [ -e "$3.$suffix" ] || continue
    LC_ALL=C sed -i -E {_SHORTENING} "$3.$suffix"
    [ -e "$kept.$suffix" ] || cp "$3.$suffix" "$kept.$suffix"
done
"""

    environment = "eno ere atr ecl dfs dfe dfx epr eid erd eth esh"
    return {
        "accom": f"""{_START}{shlex.quote(accom)} "$@" || exit
[ "$3" = micro ] || exit 0 {keeping(f"{environment} dct prf frm")}""",
        "verifier": f"""{_START}{shlex.quote(verifier)} "$@"
code=$?
grep -qs "^$key:" "$faults" || echo "$key:$(tr '\\n' , < "$3.err")" >> "$faults"
case $3$4 in
    micro*) ;;
    *-a) {keeping("xml idx sgl dfs eth esh")} ;;
    *) {keeping(f"xml idx sgl frx dcx {environment}")} ;;
esac
exit $code
""",
    }
