"""Android's variations. They differ from our own in suite/variations, and give its test names."""
