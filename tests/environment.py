"""Keep the tests away from the developer's own data, database and Redis.

pytest loads this as a plugin (see pyproject.toml), which is before Django reads its settings.
"""

import atexit
import os
import shutil
import tempfile

for name in list(os.environ):
    if name.startswith("IMPOSTER_") or name in {"DATABASE_URL", "REDIS_URL", "SECRET_KEY"}:
        del os.environ[name]

os.environ["IMPOSTER_DATA_DIR"] = tempfile.mkdtemp(prefix="imposter-tests-")
atexit.register(shutil.rmtree, os.environ["IMPOSTER_DATA_DIR"], ignore_errors=True)
