"""Who is asking: tokens, browsers, devices and retries."""
