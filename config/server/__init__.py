"""Running the site: Daphne, the request handler, proxies, logs, start-up and backups."""
