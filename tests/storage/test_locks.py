import pytest

from zhopa.system.files import Lock, try_lock


def test_a_lock_has_one_holder_at_a_time(tmp_path):
    path = tmp_path / "new" / "a.lock"
    with Lock(path):
        assert try_lock(path) is None
        with pytest.raises(TimeoutError):
            Lock(path, wait=0.05)
    lock = try_lock(path)
    assert lock is not None
    lock.release()


def test_a_place_that_allows_no_lock_is_not_called_taken(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(OSError) as raised:
        Lock(tmp_path / "file" / "a.lock")
    assert not isinstance(raised.value, TimeoutError)
