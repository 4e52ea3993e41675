"""Drives the system's Firefox over WebDriver BiDi. Playwright can drive only its own builds of it."""

import json
import re
import subprocess
from contextlib import contextmanager
from itertools import count

from websockets.sync.client import connect

ENTER, ESCAPE, RIGHT, DOWN = "\ue007", "\ue00c", "\ue014", "\ue015"
UNTIL = """(async () => {
  for (let tries = 0; tries < 300; tries++) {
    const found = %s;
    if (found) return found;
    await new Promise((resume) => setTimeout(resume, 50));
  }
})()"""

# Scrolling may start a widget, which moves the page, so an element is clicked only once it has stayed in place.
STILL = """await (async (element) => {
  element?.scrollIntoView({ block: "center" });
  const place = () => JSON.stringify(element?.getBoundingClientRect()), before = place();
  await new Promise((resume) => setTimeout(resume, 50));
  return place() == before && element;
})(document.querySelector(%s))"""


@contextmanager
def running(program, profile):
    # With no name lookups, the services of Firefox itself reach no network.
    (profile / "user.js").write_text('user_pref("network.dns.disabled", true);')
    command = [program, "--headless", "--no-remote", "--profile", profile, "--remote-debugging-port", "0"]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True) as process:
        try:
            address = next(found[0] for line in process.stderr if (found := re.search(r"ws://\S+", line)))
            with connect(f"{address}/session", proxy=None, open_timeout=60, ping_interval=None) as socket:
                yield Firefox(socket)
        finally:
            process.terminate()


class Firefox:
    """One tab, with real clicks and keys."""

    def __init__(self, socket):
        self.socket, self.ids, self.errors = socket, count(), []
        self._send("session.new", capabilities={})
        self._send("session.subscribe", events=["log.entryAdded"])
        self.tab = self._send("browsingContext.create", type="tab")["context"]

    def open(self, path, width=1200):
        self._send("browsingContext.setViewport", context=self.tab, viewport={"width": width, "height": 800})
        self._send("browsingContext.navigate", context=self.tab, url=path.as_uri(), wait="complete")

    def until(self, expression):
        """The value of the expression once it is true, as BiDi describes values. Undefined if it never is."""
        reply = self._send(
            "script.evaluate", expression=UNTIL % expression, target={"context": self.tab}, awaitPromise=True
        )
        assert reply["type"] == "success", reply
        return reply["result"]

    def holds(self, expression):
        return self.until(expression)["type"] != "undefined"

    def shows(self, selector, text):
        return self.holds(f"document.querySelector({json.dumps(selector)})?.textContent.includes({json.dumps(text)})")

    def click(self, selector):
        node = self.until(STILL % json.dumps(selector))
        origin = {"type": "element", "element": {"sharedId": node["sharedId"]}}
        press = [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
        self._act("pointer", [{"type": "pointerMove", "x": 0, "y": 0, "origin": origin}, *press])

    def type(self, keys):
        self._act("key", [{"type": kind, "value": key} for key in keys for kind in ("keyDown", "keyUp")])

    def _act(self, device, actions):
        self._send(
            "input.performActions", context=self.tab, actions=[{"type": device, "id": device, "actions": actions}]
        )

    def _send(self, method, **params):
        id = next(self.ids)
        self.socket.send(json.dumps({"id": id, "method": method, "params": params}))
        while (message := json.loads(self.socket.recv(timeout=90))).get("id") != id:
            if message["params"]["level"] == "error":
                self.errors.append(message["params"]["text"])
        assert message["type"] == "success", message
        return message["result"]
