package tidemark.host;

import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import tidemark.console.Console;
import tidemark.text.Message;

/**
 * The single queue. Typed lines, socket lines and the clock all reach the console through it, on the one thread that
 * drains it, so nothing in the console needs a lock.
 */
public final class Inbox implements Executor {
    /** A connection has at most its opening, one batch of lines and its end waiting, so no socket ever waits here. */
    private static final int CAPACITY = 8_192;

    private static final int ROOM_FOR_NOTES = 64;

    private static final long CLOCK_PERIOD_MILLIS = 20;

    private final BlockingQueue<Consumer<Console>> queue = new ArrayBlockingQueue<>(CAPACITY);
    private final Console console;
    private @Nullable Thread working;
    private volatile boolean closing;

    public Inbox(Console console) {
        this.console = console;
    }

    /** Queues work for the console, and waits if the queue is full. */
    public void submit(Consumer<Console> work) {
        try {
            queue.put(work);
        } catch (InterruptedException stopping) {
            Thread.currentThread().interrupt();
        }
    }

    @Override
    public void execute(Runnable work) {
        submit(unused -> work.run());
    }

    /** Queues a note that a busy console can do without, since there is no limit to how many may come. */
    public void mention(Message note) {
        if (queue.size() < ROOM_FOR_NOTES) {
            submit(unused -> console.note(note));
        }
    }

    /** Ends {@link #drain} once what is queued now has been done. */
    public void close() {
        submit(unused -> closing = true);
    }

    /** Stops the command that is running, if one is. */
    public synchronized void cancel() {
        if (working != null) {
            working.interrupt();
        }
    }

    /** Runs the console on this thread until it quits. */
    public void drain() throws InterruptedException {
        while (!closing && !console.hasQuit()) {
            Consumer<Console> work = queue.poll(CLOCK_PERIOD_MILLIS, TimeUnit.MILLISECONDS);
            perform(work == null ? Console::passTime : work);
            perform(Console::flush);
        }
    }

    private void perform(Consumer<Console> work) {
        markWorking(Thread.currentThread());
        try {
            console.attempt(() -> work.accept(console));
        } finally {
            markWorking(null);
        }
    }

    private synchronized void markWorking(@Nullable Thread thread) {
        working = thread;
        // A cancellation that came too late for its command must not hit the next one.
        Thread.interrupted();
    }
}
