import os
import select
import subprocess
import sys

import pytest


class InTerminal(subprocess.Popen):
    """The command in a pseudo-terminal."""

    def __init__(self, arguments, settings):
        self.ours, self.theirs = os.openpty()
        streams = dict.fromkeys(("stdin", "stdout", "stderr"), self.theirs)
        super().__init__([sys.executable, "-m", "juiz", *arguments], env=settings, **streams)

    def type_after(self, expected, keys):
        """Gives what was shown meanwhile."""
        shown = b""
        while expected.encode() not in shown:
            assert select.select([self.ours], [], [], 120)[0], shown
            shown += os.read(self.ours, 65536)
        os.write(self.ours, keys.encode())
        return shown.decode(errors="replace")

    def echoes(self):
        import termios

        return bool(termios.tcgetattr(self.theirs)[3] & termios.ECHO)


@pytest.fixture
def terminal(referee, tmp_path):
    if not hasattr(os, "openpty"):
        pytest.skip("needs a pseudo-terminal")
    settings = {"XDG_DATA_HOME": str(tmp_path), "TERM": "xterm", "PROMPT_TOOLKIT_NO_CPR": "1"}
    started = []

    def start(*arguments):
        started.append(InTerminal(arguments, os.environ | settings))
        return started[-1]

    yield start
    for command in started:
        command.kill()
        command.wait()
        os.close(command.ours)
        os.close(command.theirs)
