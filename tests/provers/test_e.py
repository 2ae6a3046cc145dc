"""E 2.6 and E 3 take different options. The other tests run whichever is installed."""

import pytest

from premsel.provers.registry import find_prover


@pytest.mark.parametrize(("version", "option"), [("2.6", "--satauto"), ("3.2.5", "--auto")])
def test_the_default_strategy_suits_the_version(monkeypatch, version, option):
    prover = find_prover("e")
    monkeypatch.setattr(type(prover), "version", lambda _: version)
    assert {"--satauto", "--auto"}.intersection(prover.command(1, 100)) == {option}
