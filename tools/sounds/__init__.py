"""Makes every sound effect and the music from arithmetic alone."""
