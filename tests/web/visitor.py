"""Someone at the page, with a keyboard or a finger."""

import threading
from contextlib import contextmanager

from PIL import Image
from playwright.sync_api import expect

from core.save import reader
from core.save.store import Save
from host_sim.saves import save_file
from host_sim.virtual_board.virtual import VirtualBoard
from host_sim.web import serve

KEYBOARD = {"a": "z", "b": "x"} | {
    key: f"Arrow{key.title()}" for key in ("up", "down", "left", "right")
}
# Counts the page's timers, which is how a test knows that it is at rest.
TIMERS = """
window.pending = new Set();
const [set, clear] = [setTimeout, clearTimeout];
window.setTimeout = (call, ms) => {
  const id = set(() => { pending.delete(id); call(); }, ms);
  if (!(ms >= 1000)) pending.add(id);
  return id;
};
window.clearTimeout = (id) => { pending.delete(id); clear(id); };
"""
LIT = """[...document.querySelector("canvas").getContext("2d").getImageData(0, 0, 128, 64).data]
    .filter((_, at) => at % 4 == 3)"""

PHONE = {"has_touch": True, "is_mobile": True, "device_scale_factor": 3}
UPRIGHT, SIDEWAYS = {"width": 360, "height": 640}, {"width": 640, "height": 360}


def desktop(keys, seed=0, save=None, scene=()):
    """Return the picture on a board that has, as the page does, six buttons and one display."""
    options = {"open_save": lambda: save_file.load(save)} if save else {}
    board = VirtualBoard("macropad", seed=seed, scene=scene, **options)
    board.play(keys)
    return board.picture()


def put(files, folder):
    for name, content in files.items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content)


@contextmanager
def hosting(site, root):
    put(site, root / "some" / "folder")
    with serve.server(root, 0) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://{serve.LOOPBACK}:{server.server_port}/some/folder/"
        server.shutdown()


class Visitor:
    def __init__(self, page):
        self.page = page
        self.errors, self.requests = [], []
        page.add_init_script(TIMERS)
        page.on("pageerror", lambda error: self.errors.append(error.message))
        page.on("request", lambda request: self.requests.append(request.url))

    def ready(self):
        expect(self.page.get_by_role("button", name="Upload save")).to_be_enabled(timeout=60_000)
        return self.rest()

    def rest(self):
        self.page.wait_for_function("pending.size == 0")
        return self

    def keys(self, names):
        for name in names.split():
            self.page.keyboard.press(KEYBOARD[name])
            self.rest()
        return self

    def taps(self, names):
        for name in names.split():
            self.page.touchscreen.tap(*self.centre(name))
            self.rest()
        return self

    def centre(self, key):
        box = self.page.locator(f'[data-key="{key}"]').bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def picture(self):
        return Image.frombytes("L", (128, 64), bytes(self.page.evaluate(LIT))).convert("1")

    def status(self):
        return self.page.get_by_role("status")

    def download(self, path):
        with self.page.expect_download() as download:
            self.page.get_by_role("button", name="Download save").click()
        download.value.save_as(path)
        return path

    def upload(self, path, agree):
        self.page.once("dialog", lambda dialog: dialog.accept() if agree else dialog.dismiss())
        with self.page.expect_file_chooser() as chooser:
            self.page.get_by_role("button", name="Upload save").click()
        chooser.value.set_files(path)
        self.page.wait_for_function("document.getElementById('file').value == ''")
        return self.rest()

    def hears_of(self, other):
        """Wait until what another tab has stored has reached this one."""
        self.page.wait_for_function(
            "text => localStorage['thirdbeat.save'] == text", arg=other.stored()
        )
        return self

    def save(self):
        save = Save()
        assert not reader.load([(bytes.fromhex(self.stored()), False)], save.sections)[0]
        return save

    def stored(self):
        return self.page.evaluate("localStorage.getItem('thirdbeat.save')")
