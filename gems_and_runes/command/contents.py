"""How JupyterLab reads a notebook that was saved with live boards.

A widget's saved output names a model in the kernel that made it. Once that kernel is gone, JupyterLab shows
"model not found" in place of the still picture that the output also holds.
"""

from typing import Any

from jupyter_server.services.contents.largefilemanager import AsyncLargeFileManager

VIEW = "application/vnd.jupyter.widget-view+json"
PATIENCE = 2
"""Seconds to wait for a kernel to list its widgets."""


class StillPictures(AsyncLargeFileManager):
    """Hands the browser the still picture of each widget that no longer lives. The file is not changed."""

    async def get(self, path: str, *args: Any, **settings: Any) -> Any:
        model = await super().get(path, *args, **settings)  # type: ignore[no-untyped-call]
        if model["type"] == "notebook" and model["content"] and "widgets" not in model["content"].metadata:
            outputs = (output for cell in model["content"].cells for output in cell.get("outputs", ()))
            shown = [each.data for each in outputs if {VIEW, "image/svg+xml"} <= {*each.get("data", ())}]
            living = await self._living_widgets(model["path"]) if shown else None
            for data in shown:
                if living is not None and data[VIEW].get("model_id") not in living:
                    del data[VIEW]
        return model

    async def _living_widgets(self, path: str) -> set[str] | None:
        """`None` if the notebook's kernel is too busy to say."""
        server: Any = self.parent
        sessions = await server.session_manager.list_sessions()
        kernel = next((session["kernel"]["id"] for session in sessions if session["path"] == path), None)
        if kernel is None:
            return set()
        client = server.kernel_manager.get_kernel(kernel).client()
        client.start_channels(iopub=False, stdin=False, hb=False, control=False)
        try:
            return set((await client.comm_info(reply=True, timeout=PATIENCE))["content"]["comms"])
        except TimeoutError:
            return None
        finally:
            client.stop_channels()
