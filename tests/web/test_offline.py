"""The site with no network, and its updates."""

import shutil

import pytest
from playwright.sync_api import expect

from tests.web.visitor import desktop, hosting, put

MUTE = "a up a a"
KEPT = "navigator.serviceWorker.controller?.state == 'activated'"
# Has the browser look for an update, and waits until that has been taken or refused.
UPDATE = """async () => {
  const registration = await navigator.serviceWorker.getRegistration();
  await registration.update();
  const worker = registration.installing;
  while (worker && !["activated", "redundant"].includes(worker.state)) {
    await new Promise((resume) => (worker.onstatechange = resume));
  }
}"""


@pytest.fixture
def small(site):
    return {name: site[name] for name in site if "/disks/" not in name}


def next_version(site):
    """The same site under another version, with a page that shows it."""
    [old] = {name.partition("/")[0] for name in site if name.startswith("v-")}
    new = {
        name.replace(old, "v-next"): content.replace(old.encode(), b"v-next")
        for name, content in site.items()
    }
    new["v-next/page.js"] += b"window.isNew = true;"
    return new


def test_the_title_needs_at_most_a_megabyte_and_a_half(visit, address, site):
    fetched = {url.removeprefix(address) or "index.html" for url in visit().requests}
    assert 500_000 < sum(len(site.get(name, b"")) for name in fetched) <= 1_500_000
    assert not [name for name in fetched if "disks/" in name or "joiner" in name]


def test_after_one_visit_it_plays_and_shows_its_manuals_with_no_host(visit, small, tmp_path):
    with hosting(small, tmp_path) as address:
        first = visit(address, service_workers="allow").keys(MUTE)
        first.page.wait_for_function(KEPT)
        faults = first.page.context.new_cdp_session(first.page).send("Page.getAppManifest")
        assert faults["errors"] == []
    second = visit(address + "?utm_source=x", beside=first)
    assert second.keys("a up a").picture() == desktop(MUTE)
    second.page.get_by_role("link", name="How to play the dive").click()
    expect(second.page.get_by_role("heading", name="Beats and red")).to_be_visible()


def test_an_update_comes_whole_and_only_at_the_next_start(visit, small, tmp_path):
    new, folder = next_version(small), tmp_path / "some" / "folder"
    with hosting(small, tmp_path) as address:
        visitor = visit(address, service_workers="allow").keys("a up a")
        page, restart = visitor.page, visitor.page.get_by_role("button", name="new version")
        page.wait_for_function(KEPT)
        shutil.rmtree(folder)
        for late in "v-next/thirdbeat.bin", "index.html":
            put(new | {late: small.get(late, b"")}, folder)
            if late not in small:
                (folder / late).unlink()
            page.evaluate(UPDATE)
            assert not visit(address, beside=visitor).page.evaluate("window.isNew")
        expect(restart).to_be_hidden()

        put(new, folder)
        page.evaluate(UPDATE)
        expect(restart).to_be_visible()
        assert visitor.keys("a").picture() == desktop(MUTE)
        assert not page.evaluate("window.isNew")
    with page.expect_navigation():
        restart.click()
    assert visitor.ready().keys("a up a").picture() == desktop(MUTE)
    assert page.evaluate("window.isNew")
