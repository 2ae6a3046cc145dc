import pytest

from premsel.formats.tstp import read_output


def output(steps, status="Theorem", kind="CNFRefutation"):
    return f"# SZS status {status}\n# SZS output start {kind}\n{steps}\n# SZS output end\n".encode()


FALSE = "cnf(z, plain, ($false), inference(sr, [status(thm)], [x, y]), ['proof'])."


@pytest.mark.parametrize("newline", [b"\n", b"\r\n", b"\r"])
def test_leaves_are_the_steps_that_come_from_the_file(newline):
    steps = f"""fof(c_0_1, axiom,
        inference(a, b), file('p.p', 'left unit')).
    fof(c_0_2, axiom, p, c_0_1).
    fof(c_0_3, plain, q, introduced(definition)).
    tff(t, type, c: $i).
    fof(g, conjecture, file(a, b)).
    {FALSE}"""
    assert read_output(output(steps).replace(b"\n", newline)).inputs == {
        "left unit": "axiom",
        "g": "conjecture",
    }


@pytest.mark.parametrize(
    "text",
    [
        b"% SZS status Theorem",
        output("fof(a, axiom, p, file('p.p', a))."),
        output(FALSE),
        output(f"fof(a, axiom, p, file('p.p', unknown)).\n{FALSE}"),
        output(f"fof(a, axiom, p, file('p.p', a)).\n{FALSE}")[:-18],
        output(f"fof(a, axiom, p, file('p.p', a)).\n{FALSE}", kind="Saturation"),
    ],
)
def test_a_claim_without_a_readable_refutation_is_no_proof(text):
    answer = read_output(text)
    assert answer.inputs is None
    assert answer.fault
