import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.sync_api import expect


@pytest.fixture
def proxy(site):
    """Serves the site under /uno/ and nowhere else, and rewrites nothing."""

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            if not self.path.startswith("/uno/"):
                self.send_error(404)
                return
            answer = site.api.get(self.path.removeprefix("/uno"), headers={"Accept-Encoding": "identity"})
            self.send_response_only(answer.status_code)
            for name, value in answer.headers.multi_items():
                self.send_header(name, value)
            self.end_headers()
            self.wfile.write(answer.content)

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


def test_the_docs_show_and_try_a_route_under_a_sub_path(visit, proxy):
    page = visit("/uno/docs/", url=proxy)

    page.locator("#operations-service-check_health .opblock-summary-control").click()
    page.locator(".try-out__btn").click()
    page.locator(".execute").click()

    expect(page.locator(".request-url pre")).to_have_text(f"{proxy}/uno/healthz")
    expect(page.locator(".live-responses-table")).to_contain_text('"status": "ok"')
    expect(page.locator(".responses-table:not(.live-responses-table)").first).to_contain_text('"status": "string"')
