"""How long jobs tell their caller what is going on."""

import logging


class Progress:
    """Shows nothing, and logs messages. The CLI has one that draws bars."""

    def start(self, what: str, total: int | None = None) -> None:
        """A stage begins, of `total` steps."""

    def advance(self, steps: int = 1, note: str = "") -> None:
        """Steps were done; `note` is the state so far."""

    def tell(self, message: str) -> None:
        logging.getLogger("premsel").info(message)

    def warn(self, message: str) -> None:
        logging.getLogger("premsel").warning(message)


SILENT = Progress()
