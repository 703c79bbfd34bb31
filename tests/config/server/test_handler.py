import asyncio
import threading

from django.http import HttpResponse

from config.server import handler


def test_a_request_that_is_abandoned_while_it_waits_for_a_thread_is_never_begun(monkeypatch):
    begun, may_finish = [], threading.Event()

    def respond(request):
        begun.append(request.path)
        may_finish.wait(10)
        return HttpResponse()

    monkeypatch.setattr(handler, "THREADS", 1)
    monkeypatch.setattr(handler, "close_old_connections", lambda: None)
    pages = handler.PooledHandler()
    pages.get_response = respond

    def visit(path):
        messages = asyncio.Queue()
        messages.put_nowait({"type": "http.request"})
        scope = {"type": "http", "method": "GET", "path": path}
        return messages, asyncio.create_task(pages(scope, messages.get, asyncio.Queue().put))

    async def three_visitors():
        (_, first), (messages, impatient), (_, last) = map(visit, ("/1", "/2", "/3"))
        messages.put_nowait({"type": "http.disconnect"})
        await asyncio.wait([impatient], timeout=5)
        may_finish.set()
        await asyncio.gather(first, last)

    asyncio.run(three_visitors())
    assert begun == ["/1", "/3"]
