"""Having Mizar's checker try many lists of references on one inference, in one run.

The checker reads the article's analysis. It is given one that ends with the inference, in which
nothing else is checked, and in which the claim stands once for each list.
"""

from collections.abc import Iterator, Mapping, Sequence
from copy import deepcopy
from functools import cache
from xml.etree.ElementTree import Element, tostring

from premsel.assistants.mizar.analysis import Analysis, ByStep, Fact
from premsel.assistants.mizar.constructors import Constructor, Constructors, Numbering, number
from premsel.assistants.mizar.exports import Export, exports
from premsel.assistants.mizar.installation import Installation
from premsel.assistants.mizar.tasks import STEM, XML_HEAD

# Files that the checker reads.
ENVIRONMENT = (
    "ere",
    "atr",
    "ecl",
    "dfe",
    "dfx",
    "epr",
    "eid",
    "erd",
)
type Reference = Fact | str  # a labelled statement of the article, or a theorem by MPTP's name

_REASONINGS = {
    "Article",
    "Proof",
    "Now",
    "CaseBlock",
    "SupposeBlock",
}  # a statement may stand there
_REASONINGS |= {"DefinitionBlock", "RegistrationBlock"}
_UNCHECKED = {"By": "ErrorInf", "From": "ErrorInf", "Proof": "SkippedProof"}
_FORMULAS = {"Proposition", "Thesis", "BlockThesis", "Definiens"}  # nothing in them is checked
_MARK = "PremselTrials"
_ALWAYS = 10**8  # the checker forgets a theorem once it was cited as often as it was told


def constructors_in(
    element: Element, numbering: Numbering
) -> Iterator[tuple[Element, Constructor]]:
    for each in element.iter():
        kind = "V" if each.tag == "Adjective" else each.get("kind", "")
        kind = "L" if each.tag == "Typ" and kind == "G" else kind
        if kind in numbering and each.tag in ("Func", "Pred", "Typ", "Adjective"):
            yield each, numbering[kind][number(each) - 1]


class Theorems:
    """The exported theorems and definitions that an article has the constructors for."""

    def __init__(
        self, installation: Installation, constructors: Constructors, numbering: Numbering
    ) -> None:
        self._installation, self._constructors = installation, constructors
        self._numbers = {c.name: at for own in numbering.values() for at, c in enumerate(own, 1)}
        self._exports, self.find, self.xml = cache(self._read), cache(self._find), cache(self._xml)

    def _read(self, article: str) -> dict[str, Export]:
        found = exports(self._installation, article, self._constructors, ["the"])
        return {export.name: export for export in found}

    def _find(self, name: str) -> Export | None:
        if export := self._exports(name.partition("_")[2]).get(name):
            used = constructors_in(export.element, export.numbering)
            if all(constructor.name in self._numbers for _, constructor in used):
                return export
        return None

    def _xml(self, name: str) -> str:
        """Its formula, with the article's numbers."""
        export = self.find(name)
        assert export
        formula = deepcopy(export.element)
        for element, constructor in constructors_in(formula, export.numbering):
            element.set("nr", str(self._numbers[constructor.name]))
        return _text(formula)


class Trials:
    """`environment` has the text of each of the article's files of ENVIRONMENT."""

    def __init__(
        self, analysis: Analysis, gap: ByStep, theorems: Theorems, environment: Mapping[str, str]
    ) -> None:
        self._theorems, self._environment = theorems, environment
        self._labels = {fact: at for at, fact in gap.surroundings.labelled.items()}
        self._before, _, self._after = _text(_until(analysis, gap)).partition(f"<{_MARK} />")
        link = "".join(f"{_proposition(fact)}<SkippedProof/>" for fact in gap.linked)
        linked = ' linked="true"' * bool(link)
        self._claim = f"{link}{_proposition(gap.claim)}<By{linked}"

    def files(self, lists: Sequence[Sequence[Reference]]) -> dict[str, str]:
        """A fault's line is the number of its list, from 1."""
        names = dict.fromkeys(each for own in lists for each in own if isinstance(each, str))
        numbers = {name: at for at, name in enumerate(names, 1)}

        def reference(each: Reference) -> str:
            if isinstance(each, str):
                return f'<Ref kind="T" articlenr="1" nr="{numbers[each]}" line="0" col="0"/>'
            return f'<Ref nr="{self._labels[each]}" line="0" col="0"/>'

        trials = "".join(
            f'{self._claim} line="{at}" col="1">{"".join(map(reference, own))}</By>'
            for at, own in enumerate(lists, 1)
        )
        theorems = "".join(
            f'<Theorem articlenr="1" nr="{at}" kind="T">{self._theorems.xml(name)}</Theorem>'
            for name, at in numbers.items()
        )
        uses = "".join(f".1 {at} {_ALWAYS} \n" for at in numbers.values())
        files = {
            "miz": "",
            "xml": f"{XML_HEAD}{self._before}{trials}{self._after}",
            "eth": f"{XML_HEAD}<Theorems>{theorems}</Theorems>",
            "ref": f";{uses};;",
            **self._environment,
        }
        return {f"{STEM}.{suffix}": text for suffix, text in files.items()}


def _until(analysis: Analysis, gap: ByStep) -> Element:
    """The article up to the gap's item, with a mark before the gap's statement."""
    items: list[Element] = []
    for item in analysis.items:
        items += item.elements
        if any(step is gap for step in item.steps):
            break
    root = Element("Article", analysis.root.attrib)
    root.extend(items)
    parents = {child: parent for top in item.elements for parent in top.iter() for child in parent}
    path = [gap.element]
    while path[-1] is not root:
        path.append(parents.get(path[-1], root))
    block = next(each for each in path if each.tag in _REASONINGS)
    statement = path[path.index(block) - 1]

    def copied(element: Element) -> Element:
        if element.tag in _FORMULAS:
            return element
        if element.tag in _UNCHECKED and element not in path[1:]:
            return Element(_UNCHECKED[element.tag])
        copy = Element(element.tag, element.attrib)
        copy.extend([copied(child) for child in element])
        if element is block:
            copy.insert(list(block).index(statement) - (statement is gap.element), Element(_MARK))
        return copy

    return copied(root)


def _proposition(fact: Fact) -> str:
    return f'<Proposition line="0" col="0">{_text(fact.element)}</Proposition>'


def _text(element: Element) -> str:
    return tostring(element).decode()
