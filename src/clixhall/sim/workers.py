"""An executor of local processes in which a death costs one task, and names it.

`ProcessPoolExecutor` breaks as a whole when one of its processes dies, and cannot say whose task it was.
"""

import os
import pickle
import subprocess
import sys
import threading
from collections.abc import Callable
from concurrent.futures import Executor, Future
from contextlib import suppress
from queue import SimpleQueue
from typing import Any, ParamSpec, TypeVar

P = ParamSpec("P")
T = TypeVar("T")
_Task = tuple[Future[Any], bytes]
_SERVE = "import sys; sys.path[:] = {path!r}; from clixhall.sim.workers import serve; serve({niceness})"


class WorkerDiedError(Exception):
    pass


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


class Workers(Executor):
    """Each process has a thread here that feeds it. They start when first needed, and again after a death."""

    def __init__(self, count: int, niceness: int = 0) -> None:
        self._tasks: SimpleQueue[_Task | None] = SimpleQueue()
        self._command = [sys.executable, "-c", _SERVE.format(path=sys.path, niceness=niceness)]
        self._processes: dict[int, subprocess.Popen[bytes]] = {}
        self._lock, self._is_abandoned = threading.Lock(), False
        self._threads = [threading.Thread(target=self._feed, args=(n,), daemon=True) for n in range(count)]
        for thread in self._threads:
            thread.start()

    @property
    def pids(self) -> list[int]:
        with self._lock:
            return [process.pid for process in self._processes.values()]

    def submit(self, fn: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> Future[T]:
        future: Future[T] = Future()
        self._tasks.put((future, pickle.dumps((fn, args, kwargs))))
        return future

    def shutdown(self, wait: bool = True, *, cancel_futures: bool = False) -> None:
        """With `cancel_futures`, tasks that are running are ended too."""
        with self._lock:
            self._is_abandoned = cancel_futures
            for process in self._processes.values() if cancel_futures else ():
                process.kill()
        for _ in self._threads:
            self._tasks.put(None)
        for thread in self._threads if wait else ():
            thread.join()

    def __exit__(self, *_: object) -> None:
        self.shutdown(cancel_futures=True)

    def _feed(self, lane: int) -> None:
        while task := self._tasks.get():
            future, call = task
            if future.set_running_or_notify_cancel():
                try:
                    has_raised, result = self._call(lane, call)
                except (OSError, EOFError, pickle.UnpicklingError) as error:
                    status = self._retire(lane)
                    future.set_exception(WorkerDiedError(f"the worker died with status {status} ({error!r})"))
                else:
                    (future.set_exception if has_raised else future.set_result)(result)
        self._retire(lane)

    def _call(self, lane: int, call: bytes) -> tuple[bool, Any]:
        with self._lock:
            if self._is_abandoned:
                raise EOFError
            if lane not in self._processes:
                # In a session of its own, Ctrl-C reaches only the parent, which reports the games so far.
                pipe = subprocess.PIPE
                self._processes[lane] = subprocess.Popen(
                    self._command, stdin=pipe, stdout=pipe, start_new_session=True
                )
            process = self._processes[lane]
        assert process.stdin and process.stdout
        process.stdin.write(call)
        process.stdin.flush()
        reply: tuple[bool, Any] = pickle.load(process.stdout)
        return reply

    def _retire(self, lane: int) -> int | None:
        with self._lock:
            process = self._processes.pop(lane, None)
        if process is None:
            return None
        process.kill()
        with suppress(OSError), process:  # closing a pipe that has unsent bytes fails
            pass
        return process.wait()


def serve(niceness: int) -> None:
    """A worker's life: tasks in, results out, until the parent goes."""
    if niceness and hasattr(os, "nice"):
        os.nice(niceness)
    tasks, results, sys.stdout = sys.stdin.buffer, sys.stdout.buffer, sys.stderr
    with suppress(EOFError, BrokenPipeError, KeyboardInterrupt):
        while True:
            function, args, kwargs = pickle.load(tasks)
            try:
                reply = False, function(*args, **kwargs)
            except Exception as error:
                reply = True, error
            pickle.dump(reply, results)
            results.flush()
    os._exit(0)
