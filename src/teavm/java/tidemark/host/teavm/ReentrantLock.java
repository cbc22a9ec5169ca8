package tidemark.host.teavm;

/** For Jackson. A script has one thread, which always gets the lock. */
public final class ReentrantLock {
    public void lock() {}

    public boolean tryLock() {
        return true;
    }

    public void unlock() {}
}
