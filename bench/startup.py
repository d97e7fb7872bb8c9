"""Start-up and download, beside a stock PyScript page. The two take turns, on new profiles."""

from collections.abc import Iterator
from pathlib import Path
from statistics import median

from playwright.sync_api import Playwright

from bench.device import marked, new_device, settle, slowed, wait_until_kept
from bench.report import Figure
from bench.stock import build_stock_site
from scripts.built_site import Host, build_if_stale, hosted

MEGABYTE = 1e6
SLOW_LINK_BITS = 10e6
SLOW_CPU_TIMES = 4
RETURN_VISITS = 3

Visit = dict[str, float]


def startup(playwright: Playwright, runs: int) -> Iterator[Figure]:
    ours, stock = take_turns(playwright, runs, slow=False)
    yield ratio("First visit, to rules-ready", ours["first"], stock["first"], 0.5)
    yield ratio("Return visit, to rules-ready", ours["return"], stock["return"], 0.4)
    yield ratio("First visit, to board-painted", ours["board"], stock["first"], 0.15)
    note = f"stock {stock['bytes'] / MEGABYTE:.2f} MB"
    yield Figure(
        "First download, offline copy included", ours["bytes"] / MEGABYTE, "MB", 6, note=note
    )
    yield Figure("Download on a return visit", ours["return bytes"], "bytes", 0)


def throttled(playwright: Playwright, runs: int) -> Iterator[Figure]:
    ours, stock = take_turns(playwright, min(runs, 3), slow=True)
    yield ratio("Throttled first visit, to rules-ready", ours["first"], stock["first"])
    yield ratio("Throttled return visit, to rules-ready", ours["return"], stock["return"])
    yield ratio("Throttled first visit, to board-painted", ours["board"], stock["first"])


def ratio(name: str, ours: float, stock: float, target: float | None = None) -> Figure:
    return Figure(
        name, ours / stock, "of stock", target, note=f"{ours:.0f} ms, stock {stock:.0f} ms"
    )


def take_turns(playwright: Playwright, runs: int, slow: bool) -> tuple[Visit, Visit]:
    ours, stock = [], []
    our_site, stock_site = build_if_stale(), build_stock_site()
    # The first turn is not counted: in it the host compresses its files.
    for throttle in (False, *[slow] * runs):
        ours.append(visit(playwright, our_site, throttle, is_ours=True))
        stock.append(visit(playwright, stock_site, throttle, is_ours=False))
    return medians(ours[1:]), medians(stock[1:])


def medians(visits: list[Visit]) -> Visit:
    return {key: median(each[key] for each in visits) for key in visits[0]}


def visit(playwright: Playwright, site: Path, slow: bool, is_ours: bool) -> Visit:
    with hosted(site, like_pages=True) as host, new_device(playwright) as page:
        host.bits_per_second = SLOW_LINK_BITS if slow else None

        def time_to_ready(reload: bool) -> float:
            with slowed(page, SLOW_CPU_TIMES if slow else 1):
                if reload:
                    page.reload(wait_until="commit")
                else:
                    page.goto(host.url, wait_until="commit")
                return marked(page, "rules-ready")

        figures = {"first": time_to_ready(reload=False)}
        if is_ours:
            figures["board"] = marked(page, "board-painted")
            wait_until_kept(page)
        figures["bytes"] = take_bytes_sent(host)
        times = []
        for _ in range(RETURN_VISITS):
            settle(page)
            times.append(time_to_ready(reload=True))
        return figures | {"return": median(times), "return bytes": take_bytes_sent(host)}


def take_bytes_sent(host: Host) -> int:
    total = sum(size for _, size in host.sent)
    host.sent.clear()
    return total
