"""cvc5's wheel has no program, so this is one. It runs in a fork of a supervisor."""

import os

import cvc5

_DUMP = "--dump-instantiations"  # the real program does this itself, and its library does not


def main(argv: list[str]) -> None:
    """Arguments: the program's name, options as `--name=value` or `--name`, and the problem."""
    _, *options, problem = argv
    solver = cvc5.Solver(cvc5.TermManager())
    solver.setOption("incremental", "false")  # as in the real program; it allows more preprocessing
    for option in options:
        if option == _DUMP:
            continue
        name, _, value = option.removeprefix("--").partition("=")
        solver.setOption(name.removeprefix("no-"), value or str(not name.startswith("no-")).lower())
    parser = cvc5.InputParser(solver)
    parser.setFileInput(cvc5.InputLanguage.SMT_LIB_2_6, problem)
    while not (command := parser.nextCommand()).isNull():
        if answer := command.invoke(solver, parser.getSymbolManager()):
            os.write(1, answer.encode())
    if _DUMP in options:
        os.write(1, solver.getInstantiations())
    os._exit(0)  # freeing the solver's memory would take as long as a short proof
