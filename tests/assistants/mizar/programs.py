"""Stand-ins for Mizar's programs, which repeat what those wrote for the articles in `project/`.

`recorded/` has the analysis of each article, and the faults of each text that the tests have it
verify. A text is known by its sorted bytes, since a prover may give the same steps in another
order. To record them again, run the tests with Mizar on PATH and RECORD_MIZAR=1.
"""

import shlex
from pathlib import Path

RECORDED = Path(__file__).parent / "recorded"
_START = f"""#!/bin/sh
recorded={shlex.quote(str(RECORDED))}
faults="$recorded/$3-$(od -An -v -tx1 -w1 "$3.miz" | sort | sha256sum | cut -c1-8).err"
"""
REPLAYING = {
    "accom": "#!/bin/sh\n",
    "verifier": _START
    + """
cp "$recorded/$3".* . && cp "$faults" "$3.err" && echo Time of mizaring && [ ! -s "$3.err" ]
""",
}


def recording(verifier):
    return (
        _START
        + f"""
{shlex.quote(verifier)} "$@"
code=$?
cp "$3.err" "$faults"
for suffix in xml idx eth eno frx dcx sgl; do
    [ -e "$recorded/$3.done" ] || [ ! -e "$3.$suffix" ] ||
        sed -E '/xml-stylesheet|<Symbol kind="([^GKLMORUVI&\\/]|&#x[^3])/d; s/ (mizfiles|pid)="[^"]*"//' "$3.$suffix" > "$recorded/$3.$suffix"
done
touch "$recorded/$3.done"
exit $code
"""
    )
