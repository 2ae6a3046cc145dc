"""What the verifier adds to an article's exports: lemmas, instances of schemes, exact references.

The verifier's XML is large and slow to get. So each article's part is cut out and kept as a small
file, under a hash of its text and of the release. It has these elements:

| tag | holds |
|---|---|
| `Signature` | as in an export |
| `Lemma`, `Instance` | a `Constant` for each one that it mentions, and then its formula |
| `References` | for a theorem or lemma, what its proof has `cited` and `unfolded` |
"""

import threading
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path
from xml.etree.ElementTree import Element, SubElement, tostring

from premsel.assistants.mizar.analysis import Analysis, ByStep, Constant, Fact, references
from premsel.assistants.mizar.connectives import for_all
from premsel.assistants.mizar.constructors import number
from premsel.assistants.mizar.implicit import implicit_name
from premsel.assistants.mizar.installation import Installation, reading
from premsel.assistants.mizar.translation import Translator
from premsel.assistants.mizar.verifier import open_verifier
from premsel.files import content_hash, replace_file
from premsel.kb.errors import PremselError
from premsel.logic.terms import Term
from premsel.progress import Progress

_VERSION = 1  # of these files


def analyse_articles(
    installation: Installation, articles: Sequence[str], cache: Path, jobs: int, progress: Progress
) -> dict[str, Path]:
    """The file in `cache` of each article that the verifier can analyse. None is made twice."""

    def made(article: str) -> Path | PremselError:
        text = installation.text_path(article)
        key = content_hash([text, installation.folder / "mml.ini"])
        path = cache / f"{article}-{_VERSION}-{key}.xml"
        try:
            if not path.exists():
                content = _excerpts(installation, article, parsing)
                cache.mkdir(parents=True, exist_ok=True)
                replace_file(path, content)
        except PremselError as error:
            return error
        return path

    parsing, found, failed = threading.Lock(), dict[str, Path](), dict[str, PremselError]()
    progress.start("analysing", len(articles))
    with ExitStack() as stack:
        pool = ThreadPoolExecutor(jobs)
        stack.callback(pool.shutdown, cancel_futures=True)
        for article, result in zip(articles, pool.map(made, articles), strict=True):
            if isinstance(result, Path):
                found[article] = result
            else:
                failed[article] = result
            progress.advance()
    if failed:
        which = " ".join(failed) if found else "all articles"
        cause = " ".join(str(next(iter(failed.values()))).splitlines()[:2])
        progress.warn(f"{cause}. Imported without lemmas and instances of schemes: {which}")
    return found


def closed_formula(excerpt: Element, scope: Translator) -> Term:
    """That of a `Lemma` or an `Instance`, which holds for all values of its constants."""
    *constants, formula = excerpt
    for constant in constants:
        is_typed = constant[0].tag == "Typ"
        parts = (constant[0], None) if is_typed else (None, constant[0])
        scope = scope.with_constant(number(constant), *parts)
    return for_all(scope.variables, scope.formula(formula))


def _excerpts(installation: Installation, article: str, parsing: threading.Lock) -> bytes:
    path = installation.text_path(article)
    with open_verifier(installation.folder, article) as verifier, reading(path):
        verifier.analyse(path)
        with parsing:  # threads gain nothing here, and each tree can take a gigabyte
            root, analysis = Element("Excerpts"), verifier.analysis()
            signature = SubElement(root, "Signature")
            signature.extend(Element("ArticleID", name=name) for name in verifier.signature())
            definientia = [*verifier.output("dfs"), *analysis.root.iterfind("Definiens")]
            names = [implicit_name(each, installation) or "" for each in definientia]
            root.extend(_parts(analysis, names))
            return tostring(root)


def _parts(analysis: Analysis, definitions: Sequence[str]) -> Iterator[Element]:
    names: dict[Fact, str] = {}
    for item in analysis.items:
        if item.name and item.name[0] != "l":
            names[item.facts[-1]] = item.name
        elif item.name and (lemma := _lemma(item.facts[-1])) is not None:
            names[item.facts[-1]] = item.name
            first = item.elements[0].attrib
            lemma.attrib |= {"name": item.name, "line": first["line"], "col": first["col"]}
            yield lemma
    instances = (
        step
        for item in analysis.items
        if item.elements[0].tag != "SchemeBlock"  # its own functors and predicates are not closed
        for step in item.steps
        if step.scheme
    )
    for serial, step in enumerate(instances, 1):
        yield _instance(step, f"{step.scheme}__e{serial}__{analysis.article}")
    for item, cited in zip(analysis.items, references(analysis, names), strict=True):
        if item.name and item.name[0] != "d" and item.facts[-1] in names:
            pairs = (p for each in item.elements for p in each.iterfind(".//ThesisExpansions/Pair"))
            unfolded = dict.fromkeys(definitions[number(pair, "x") - 1] for pair in pairs)
            lists = {"cited": " ".join(cited), "unfolded": " ".join(unfolded)}
            yield Element("References", lists, name=item.name)


def _lemma(fact: Fact) -> Element | None:
    """None if it is about a constant that `consider` has chosen, which no formula can name."""
    lemma = _with_constants("Lemma", fact.element, fact.constant, by_value=True)
    return None if any(each[0].tag == "Typ" for each in lemma[:-1]) else lemma


def _instance(step: ByStep, name: str) -> Element:
    """The scheme's premises imply its conclusion. Mizar has matched them by their form and their
    types alone, so that holds whatever else is known of the constants."""
    premises = [each.element for each in step.cited if isinstance(each, Fact)]
    formula = step.claim.element
    if premises:
        formula = _element("Not", _element("And", *premises, _element("Not", formula)))
    instance = _with_constants("Instance", formula, step.claim.constant, by_value=False)
    line, column = step.places[0]
    instance.attrib |= {"name": name, "line": str(line), "col": str(column)}
    return instance


def _with_constants(
    tag: str, formula: Element, innermost: Constant | None, by_value: bool
) -> Element:
    """`by_value` says what counts for a constant that has both a type and a value."""
    needed, declared = _mentioned(formula), list[Element]()
    for constant in innermost.with_outer() if innermost else ():
        if constant.number_ in needed:
            parts = (constant.value, constant.type_)
            part = next(each for each in parts[:: 1 if by_value else -1] if each is not None)
            needed = needed - {constant.number_} | _mentioned(part)
            declared.append(_element("Constant", part, nr=str(constant.number_)))
    return _element(tag, *reversed(declared), formula)


def _mentioned(element: Element) -> set[int]:
    return {number(each) for each in element.iter("Const")}


def _element(tag: str, *children: Element, **attributes: str) -> Element:
    element = Element(tag, attributes)
    element.extend(children)
    return element
