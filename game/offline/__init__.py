"""What a phone keeps so that it can play without signal. The game itself is static/js/offline/."""
