def __getattr__(name: str) -> object:
    raise AttributeError(f"PIL.Image.{name}: the page has no Pillow, so it draws no bitmap")
