from importlib import import_module

from nnconform.engines.backend import serve

serve(lambda: import_module(".backend", __package__), "opencv", ("opencv-python-headless",))
