"""What Windows does otherwise, from its documentation. It is imitated, so these tests run on any system."""

import re
import subprocess

import pytest
from command_line import environment
from mishaps import cardgen_after

RESERVING = """
import sys
def reserve(event, args):
    if event == "socket.bind" and args[1][1]:
        raise OSError({}, "An attempt was made to access a socket in a way forbidden by its access permissions")
sys.addaudithook(reserve)
"""


@pytest.mark.parametrize("number", [10013, 13], ids=["as Windows numbers it", "as Python translates it"])
def test_the_editor_takes_a_free_port_when_its_usual_one_is_reserved(number, tmp_path):
    command = [*cardgen_after(RESERVING.format(number)), "edit", "--no-browser"]
    variables = environment(CARDGEN_HOME=str(tmp_path))
    with subprocess.Popen(command, env=variables, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as editor:
        address = editor.stdout.readline().decode()
        editor.kill()
        assert re.search(r"http://127\.0\.0\.1:\d+/", address)
        assert "note: Port 8642 is in use or reserved" in editor.stderr.read().decode()


def test_a_reserved_port_that_was_asked_for_is_explained(tmp_path):
    command = [*cardgen_after(RESERVING.format(10013)), "edit", "--no-browser", "--port", "50000"]
    result = subprocess.run(command, env=environment(CARDGEN_HOME=str(tmp_path)), capture_output=True, timeout=60)
    assert result.returncode == 1
    assert "Port 50000 is reserved" in result.stderr.decode()
    assert "--port 0" in result.stderr.decode()
