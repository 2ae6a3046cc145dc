"""Random closed formulas, as TPTP text."""

from hypothesis import strategies as st

VARIABLES = ("X", "Y")
CONNECTIVES = ("&", "|", "=>", "<=", "<=>", "<~>", "~|", "~&")

terms = st.recursive(
    st.sampled_from([*VARIABLES, "a", "'b'", "'odd one'"]),
    lambda t: t.map("f({})".format),
    max_leaves=2,
)
atoms = st.one_of(
    st.sampled_from(["r", "$true", "$false"]),
    terms.map("p({})".format),
    st.builds("q({}, {})".format, terms, terms),
    st.builds("({} {} {})".format, terms, st.sampled_from(["=", "!="]), terms),
)
bodies = st.recursive(
    atoms,
    lambda inner: st.one_of(
        inner.map("~ {}".format),
        st.builds("({} {} {})".format, inner, st.sampled_from(CONNECTIVES), inner),
        st.builds("({0} {1} {2} {1} {3})".format, inner, st.sampled_from("&|"), inner, inner),
        st.builds(
            "{}[{}]: {}".format, st.sampled_from("!?"), st.sampled_from(["X", "Y", "Y,X"]), inner
        ),
    ),
    max_leaves=6,
)
formulas = st.builds(
    "{}[X]: {}[Y]: {}".format, st.sampled_from("!?"), st.sampled_from("!?"), bodies
)
