"""All that subclasses the internals of Daphne, Twisted and Autobahn. See docs/architecture.md."""
