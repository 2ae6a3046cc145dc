import contextlib
import csv
import gzip
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from premsel import limits
from premsel.formats.tptp.parser import parse_file, parse_statements
from premsel.formats.tptp.reader import Reader, parse_document
from premsel.formats.tptp.statements import check_types
from premsel.formats.tstp import read_output
from premsel.kb.errors import PremselError
from premsel.rankers.features import extract
from tests.formats.formulas import formulas

SAMPLE = (
    b"tff(t, type, s: $tType). tff(f, type, f: (s * $int) > s). include('x', [a]).\n"
    b"tff('a b', axiom, ![X: s]: f(X, $sum(1, -2)) != X, file('x', y)). /* c */\n"
    b'cnf(1, negated_conjecture, ~p(X, "o") | X = 2.5e3). fof(c, lemma, ?[Y]: (q <~> r(Y))). % c\n'
)


def statement(text, language="fof"):
    [formula] = parse_file(f"{language}(a, axiom, {text}).".encode(), "a.p")
    return formula.statement


@pytest.mark.parametrize(
    ("text", "canonical"),
    [
        ("! [X] : p(X) => q", "(![X]: p(X) => q)"),
        ("~ p & q", "(~p & q)"),
        ("~ a = b", "a != b"),
        ("((p))", "p"),
        ("p <~> q", "~(p <=> q)"),
        ("p ~| q", "~(p | q)"),
        ("p ~& q", "~(p & q)"),
        ("p <= q", "(p <= q)"),
        ("'e' = 'E'", "e = 'E'"),
        ("p('it\\'s 100%', \"/* x */\")", "p('it\\'s 100%', \"/* x */\")"),
    ],
)
def test_formulas_get_one_layout(text, canonical):
    assert statement(text) == canonical


def test_a_clause_is_closed_over_its_variables():
    assert statement("p(X, Y) | X != Y", "cnf") == "![X, Y]: (p(X, Y) | X != Y)"


@given(formulas)
def test_printing_then_parsing_is_the_identity(text):
    printed = statement(text)
    assert statement(printed) == printed
    forest = parse_statements([text, printed])
    assert forest.nodes(0) == forest.nodes(1)


@given(
    st.lists(
        st.tuples(st.integers(0, len(SAMPLE)), st.integers(0, 9), st.binary(max_size=3)), max_size=3
    )
)
def test_damaged_input_is_read_or_refused_with_its_place(edits):
    data = SAMPLE
    for at, cut, inserted in edits:
        data = data[:at] + inserted + data[at + cut :]
    try:
        parse_file(data, "a.p")
        message = "a.p:1: "
    except PremselError as error:
        message = str(error)
    assert re.match(r"a\.p:\d+: ", message)
    output = b"% SZS status Theorem\n% SZS output start Proof\n" + data + b"\n% SZS output end"
    assert read_output(output).inputs is None  # nothing there derives $false


def test_a_file_cut_off_anywhere_gives_no_traceback():
    whole = 0
    for end in range(len(SAMPLE) + 1):
        with contextlib.suppress(PremselError):
            whole += len(parse_file(SAMPLE[:end], "a.p")) == 6
    assert whole == len(". % c\n")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("fof(b, axiom, p & q | r).", "needs brackets"),
        ("fof(b, axiom, p => q => r).", "needs brackets"),
        ("fof(b, axiom, p(X)).", "`X` is not bound"),
        ("fof(b, axiom, ![X]: p(X) & q(X)).", "`X` is not bound"),
        ("fof(b, axiom, ![X]: X).", "expected a formula"),
        ("fof(b, axiom, p(a)", "the end of the file"),
        ("fof(b, axiom, 'p).", "not closed"),
        ("/* open", "never closed"),
        ("fof(b, axiom, $less(1, 2)).", "write tff"),
        ("fof(b, axiom, p(1/0)).", "divides by zero"),
        ("fof(b, axiom, p(1e999999999)).", "limit"),
        ("fof(b, fi_domain, p).", "role fi_domain"),
        ("include('other.p').", "not allowed"),
    ],
)
def test_faults_name_their_line_and_cause(text, cause):
    with pytest.raises(PremselError, match=rf"^a\.p:3: .*{re.escape(cause)}"):
        parse_document(f"fof(a, axiom, p).\r\n% a comment\r\n{text}", "a.p")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("![X: s]: X = d", r"cannot compare terms of sorts \(s, \$i\)"),
        ("p(c)", r"p takes \(\$i\), but is given \(s\)"),
        ("![X: missing]: q", "sort missing is not declared"),
        ("$less(1, 2.0)", "numbers of one sort"),
        ("c", "found a term of type s"),
    ],
)
def test_ill_typed_formulas_are_refused(text, cause):
    with pytest.raises(PremselError, match=cause):
        check_types(
            [], parse_file(f"tff(a,axiom,{text}).".encode(), "a"), {"s": "$tType", "c": "s"}
        )


def test_terms_thousands_deep_work_and_deeper_ones_are_refused():
    deep = "p(" + "f(" * 20_000 + "a" + ")" * 20_001
    assert statement(deep) == deep
    features = extract(parse_statements([deep]))
    assert max(map(len, features.texts(features.rows[0]))) < 250
    with pytest.raises(PremselError, match="nested deeper"):
        statement("(" * (limits.MAX_NESTING + 1))


def test_negated_conjectures_are_one_goal_named_after_the_first():
    text = (
        "cnf(g1, negated_conjecture, p(X)). cnf(a, axiom, q). cnf(g2, negated_conjecture, ~p(b))."
    )
    named = [(formula.name, formula.statement) for formula in parse_document(text, "a.p").formulas]
    assert named == [("a", "q"), ("g1", "~(![X]: p(X) & ~p(b))")]


def test_includes_may_not_circle_or_nest_without_end(write):
    with pytest.raises(PremselError, match=r"b\.p:1: a\.p includes itself"):
        Reader().read([write("b.p", "include('a.p')."), write("a.p", "include('b.p').")][1])
    for level in range(70):
        write(f"{level}.p", f"include('{level + 1}.p'). include('./{level + 1}.p').")
    last = write("70.p", "fof(a, axiom, p).")
    with pytest.raises(PremselError, match="nest deeper"):
        Reader().read(last.with_name("0.p"))
    assert len(Reader().read(last.with_name("10.p")).formulas) == 2  # not 2 ** 60


def test_a_file_past_the_size_limit_is_refused(write, monkeypatch):
    monkeypatch.setattr(limits, "MAX_FILE_BYTES", 1 << 20)
    for path in (write("a.p", b" " * (2 << 20)), write("a.p.gz", gzip.compress(b" " * (2 << 20)))):
        with pytest.raises(PremselError, match="limit of 1 MiB"):
            Reader().read(path)


def test_published_samples_give_their_stated_facts(shared):
    folder = shared / "tptp-samples"
    rows = list(csv.DictReader((folder / "SOURCES.tsv").read_text().splitlines(), delimiter="\t"))
    assert len(rows) > 20
    for row in rows:
        path, expected, dialect = folder / row["file"], row["expected"], row["dialect"][:3]
        if dialect == "TST":
            answer = read_output(path.read_bytes())
            inputs = ",".join(sorted(answer.inputs or ["none"]))
            assert expected.partition(" (")[0] == f"status={answer.status}; inputs={inputs}"
        elif dialect != "CAS":
            document = Reader().read(path)
            formulas, declarations = len(document.formulas), len(document.declarations)
            counts = [formulas + declarations, declarations][: 1 + bool(declarations)]
            assert list(map(int, re.findall(r"\d+", expected))) == counts, path
            types = {d.symbol: d.type for d in document.declarations}
            check_types(document.declarations, document.formulas, types)
        else:
            with pytest.raises(PremselError, match="batch specification"):
                Reader().read(path)
