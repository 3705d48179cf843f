"""A first load that goes wrong, and what the page may load at all."""

import pytest

from support.host import Host

BLOCKED = {
    "looking throws": """
        for (const name of ["localStorage", "sessionStorage", "indexedDB", "caches"])
            Object.defineProperty(window, name, { get() { throw refusal; } })""",
    "missing": "delete window.indexedDB",
    "opening throws": "IDBFactory.prototype.open = () => { throw refusal; }",
    "opening fails": """
        IDBFactory.prototype.open = () => {
            const request = { error: refusal };
            setTimeout(() => request.onerror({ type: "error", target: request }));
            return request;
        }""",
}
OPEN_DATABASE = """() => new Promise((resolve, reject) => {
    Object.assign(indexedDB.open("cluegiver", 1), { onsuccess: resolve, onerror: reject });
}).then(() => "opened", () => "refused")"""


@pytest.mark.parametrize("how", BLOCKED)
def test_it_starts_with_storage_blocked_and_does_not_pretend_to_save(page, server, how):
    page.add_init_script(f"const refusal = new DOMException('', 'SecurityError'); {BLOCKED[how]}")
    Host(page).open(server.url).tap("Midnight Taboo").on("setup")
    assert page.evaluate(OPEN_DATABASE) == "refused"
