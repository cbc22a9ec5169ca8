package tidemark.host.relay;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import tidemark.engine.Input;
import tidemark.engine.Step;
import tidemark.engine.time.PartitionStatus;
import tidemark.flink.EventLine;
import tidemark.flink.FlinkProject;
import tidemark.host.net.LineServer;
import tidemark.host.net.Listener;
import tidemark.host.net.Peer;
import tidemark.run.CurrentRun;
import tidemark.run.Run;
import tidemark.run.RunListener;
import tidemark.text.Message;

/**
 * Plays the part of {@code nc -l} for a real Flink job. A job first gets the run so far, and then each event that the
 * console takes. It is written to only as fast as it reads, from the console's thread, which never waits for it.
 */
public final class Relay implements Listener, RunListener {
    private static final int MAX_JOBS = 8;
    private static final int MAX_BACKLOG = 1_000;
    private static final int CHUNK_CHARS = 32_768;

    private final CurrentRun current;
    private final Executor consoleThread;
    private final Consumer<Message> notes;
    private final Consumer<Message> mentions;
    private final List<Job> jobs = new ArrayList<>();

    /** Notes are made on the console's thread, and mentions on any. */
    public Relay(CurrentRun current, Executor consoleThread, Consumer<Message> notes, Consumer<Message> mentions) {
        this.current = current;
        this.consoleThread = consoleThread;
        this.notes = notes;
        this.mentions = mentions;
    }

    @Override
    public void onAppended(Step step) {
        for (Job job : jobs) {
            job.add(current.run());
            job.hasDiverged |= job.lacksCodeFor(step);
        }
    }

    @Override
    public void onReplaced(Replacement replacement) {
        Run before = replacement.before();
        boolean diverges = before.size() > 0
                && (replacement.kept() < before.size() || !before.settings().isSameJobAs(current.settings()));
        for (Job job : jobs) {
            job.growing = null;
            job.hasDiverged |= diverges;
        }
    }

    /** Sends each job as much as it will take. */
    public void send() {
        jobs.removeIf(job -> !job.send(notes));
    }

    @Override
    public Receiver onOpen(Peer peer) {
        var hasFallenSilent = new AtomicBoolean();
        consoleThread.execute(() -> {
            makeRoom();
            if (jobs.size() < MAX_JOBS) {
                jobs.add(new Job(peer, hasFallenSilent, current.run()));
                notes.accept(Message.of("flink.connected", peer.name()));
            } else {
                notes.accept(Reason.TOO_MANY_CLIENTS.about(peer.name(), MAX_JOBS));
                peer.close();
            }
        });
        return new Receiver() {
            @Override
            public void onLines(List<String> ignored, Runnable done) {
                done.run();
            }

            @Override
            public void onEnd(Optional<String> unbroken, Runnable done) {
                // It may have left, or only have shut its own half and still be reading. Only a write can tell.
                hasFallenSilent.set(true);
                peer.whenClosed(done);
            }
        };
    }

    @Override
    public void onTurnedAway(String peer, Reason reason) {
        mentions.accept(reason.about(peer, LineServer.MAX_CLIENTS));
    }

    private void makeRoom() {
        Optional<Job> gone =
                jobs.stream().filter(job -> job.hasFallenSilent.get()).findFirst();
        if (jobs.size() == MAX_JOBS && gone.isPresent()) {
            gone.get().peer.abort();
            jobs.remove(gone.get());
        }
    }

    /** What one job has yet to be sent: stretches of journals, so that no event is copied for it. */
    private static final class Job {
        private final Peer peer;
        private final Deque<Stretch> backlog = new ArrayDeque<>();

        private final AtomicBoolean hasFallenSilent;
        private final boolean filters;
        private final boolean endsPartitions;
        private @Nullable Stretch growing;
        private boolean hasDiverged;
        private boolean saidDiverged;

        Job(Peer peer, AtomicBoolean hasFallenSilent, Run run) {
            this.peer = peer;
            this.hasFallenSilent = hasFallenSilent;

            backlog.add(new Stretch(run, 0));
            this.filters = FlinkProject.filters(run);
            this.endsPartitions = run.endsAPartitionEarly();
        }

        /** A job is exported with only the code that its run needed then. */
        boolean lacksCodeFor(Step step) {
            if (step.input() instanceof Input.End) {
                return !endsPartitions && !step.partitions().stream().allMatch(PartitionStatus::hasEnded);
            }
            return !filters && step.input() instanceof Input.Event event && event.isFiltered();
        }

        /** The run has just taken its last input. */
        void add(Run run) {
            if (growing == null || backlog.isEmpty()) {
                growing = new Stretch(run, run.size() - 1);
                backlog.add(growing);
            }
            growing.run = run;
        }

        /** Returns whether the job is still connected. */
        boolean send(Consumer<Message> notes) {
            if (hasDiverged && !saidDiverged && !hasFallenSilent.get()) {
                saidDiverged = true;
                notes.accept(Message.of("flink.diverged"));
            }
            while (!backlog.isEmpty() && peer.isReady()) {
                Stretch stretch = backlog.element();
                var lines = new StringBuilder();
                boolean ended = false;
                while (!ended && stretch.next < stretch.run.size() && lines.length() < CHUNK_CHARS) {
                    Input input = stretch.run.journal().input(stretch.next++);
                    ended = input instanceof Input.End
                            && stretch.run.first(stretch.next).hasEnded();
                    if (!ended) {
                        lines.append(EventLine.of(input, stretch.run.settings()));
                    }
                }
                peer.send(lines.toString());
                if (ended) {
                    peer.close();
                    return false;
                }
                if (stretch.next == stretch.run.size()) {
                    backlog.remove();
                }
            }
            boolean isStalled = backlog.size() > MAX_BACKLOG;
            if (isStalled) {
                notes.accept(Message.of("flink.stalled", peer.name()));
            }
            if (isStalled || !peer.isOpen()) {
                peer.abort();
                return false;
            }
            return true;
        }
    }

    private static final class Stretch {
        private Run run;
        private int next;

        Stretch(Run run, int next) {
            this.run = run;
            this.next = next;
        }
    }
}
