"""A worker for a layer that lives in another environment. Its one argument is the setup, as JSON."""

from __future__ import annotations

import importlib
import json
import sys
import traceback
from typing import Any

from layerproof_kit.custom.steps import Performance, frameworks, subject_of
from layerproof_kit.custom.subject import Misfit
from layerproof_kit.frames import Pipes
from layerproof_kit.serving import PROTOCOL


def main(setup: dict[str, Any]) -> None:
    pipes, layer = Pipes(), None
    for request, payload in iter(pipes.receive, None):
        reply: dict[str, Any] = {"protocol": PROTOCOL}
        data = b""
        if request["op"] == "start":
            try:
                framework: Any = frameworks().get(setup["adapter"])
                if hasattr(framework, "configure"):
                    framework.configure(request["variants"])
                sys.path.insert(0, setup["folder"])
                layer = getattr(importlib.import_module(setup["module"]), setup["attribute"])
                subject = subject_of(layer)
                reply.update(version=subject.version, versions={"target": subject.target})
            except Exception as error:
                reason = str(error) if isinstance(error, Misfit) else traceback.format_exc(limit=-2)
                reply["unavailable"] = {"reason": reason, "remedy": "Mend the file, or name another target."}
        else:
            reply, data = Performance(subject_of(layer), request["instance"], payload, setup).run()
        pipes.send({**reply, "request": request["request"]}, data)


if __name__ == "__main__":
    main(json.loads(sys.argv[1]))
