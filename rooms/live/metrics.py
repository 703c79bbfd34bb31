"""This process's Prometheus metrics. `serve --metrics-port` serves them on a port of their own."""

from prometheus_client import Counter, Gauge, Histogram

ROOMS = Gauge("imposter_rooms", "Rooms with a socket or a polling phone on this process.")
SOCKETS = Gauge("imposter_sockets", "Open sockets, apart from those of watch links.")
VIEWER_SOCKETS = Gauge("imposter_viewer_sockets", "Open sockets of watch links.")
POLLS = Counter("imposter_polls", "Polls, by what answered them.", ["outcome"])
COMMANDS = Counter("imposter_commands", "Commands sent to rooms.", ["outcome"])
COMMAND_SECONDS = Histogram(
    "imposter_command_seconds",
    "Time to parse, apply and commit a command.",
    buckets=(0.002, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5),
)
ERRORS = Counter("imposter_errors", "Failures that were survived.", ["source"])
