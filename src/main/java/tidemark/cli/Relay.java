package tidemark.cli;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import tidemark.analysis.Run;
import tidemark.console.Console;
import tidemark.console.Inbox;
import tidemark.engine.Input;
import tidemark.net.LineServer;
import tidemark.net.Listener;
import tidemark.net.Peer;
import tidemark.script.Message;
import tidemark.view.FlinkProject;

/**
 * Plays the part of {@code nc -l} for a real Flink job. A job first gets the run so far, and then each event that the
 * console takes. It is written to only as fast as it reads, from the console's thread, which never waits for it.
 */
final class Relay implements Listener {
    private static final int MAX_JOBS = 8;
    private static final int MAX_BACKLOG = 1_000;
    private static final int CHUNK_CHARS = 32_768;

    private final Inbox inbox;
    private final List<Job> jobs = new ArrayList<>();

    Relay(Inbox inbox, Console console) {
        this.inbox = inbox;
        console.onInput(() -> jobs.forEach(job -> job.add(console.scene().run())));
        console.onFlush(() -> jobs.removeIf(job -> !job.send(console)));
    }

    @Override
    public Receiver onOpen(Peer peer) {
        var hasFallenSilent = new AtomicBoolean();
        inbox.submit(console -> {
            makeRoom();
            if (jobs.size() < MAX_JOBS) {
                jobs.add(new Job(peer, hasFallenSilent, console.scene().run()));
                console.note(Message.of("flink.connected", peer.name()));
            } else {
                console.note(Clients.turnedAway(peer.name(), Reason.TOO_MANY_CLIENTS, MAX_JOBS));
                peer.close();
            }
        });
        return new Receiver() {
            @Override
            public void onLines(List<String> ignored, Runnable done) {
                done.run();
            }

            @Override
            public void onEnd(Runnable done) {
                // It may have left, or only have shut its own half and still be reading. Only a write can tell.
                hasFallenSilent.set(true);
                peer.whenClosed(done);
            }
        };
    }

    @Override
    public void onTurnedAway(String peer, Reason reason) {
        inbox.mention(Clients.turnedAway(peer, reason, LineServer.MAX_CLIENTS));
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
        private Run followed;
        private boolean saidDiverged;

        Job(Peer peer, AtomicBoolean hasFallenSilent, Run run) {
            this.peer = peer;
            this.hasFallenSilent = hasFallenSilent;
            this.followed = run;
            backlog.add(new Stretch(run, 0));
        }

        /** The run has just taken its last input. */
        void add(Run run) {
            Stretch last = backlog.peekLast();
            if (last != null
                    && last.run.size() == run.size() - 1
                    && last.run.settings().unit() == run.settings().unit()
                    && run.journal().continues(last.run.journal())) {
                last.run = run;
            } else {
                backlog.add(new Stretch(run, run.size() - 1));
            }
        }

        /** Returns whether the job is still connected. */
        boolean send(Console console) {
            noteDivergence(console);
            while (!backlog.isEmpty() && peer.isReady()) {
                Stretch stretch = backlog.element();
                var lines = new StringBuilder();
                boolean ended = false;
                while (!ended && stretch.next < stretch.run.size() && lines.length() < CHUNK_CHARS) {
                    Input input = stretch.run.journal().input(stretch.next++);
                    ended = input instanceof Input.End;
                    lines.append(
                            input instanceof Input.Event event
                                    ? FlinkProject.line(
                                            event, stretch.run.settings().unit())
                                    : "");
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
                console.note(Message.of("flink.stalled", peer.name()));
            }
            if (isStalled || !peer.isOpen()) {
                peer.abort();
                return false;
            }
            return true;
        }

        private void noteDivergence(Console console) {
            Run run = console.scene().run();
            boolean follows = followed.size() == 0
                    || (run.journal().continues(followed.journal())
                            && run.settings().equals(followed.settings()));
            if (!follows && !saidDiverged && !hasFallenSilent.get()) {
                saidDiverged = true;
                console.note(Message.of("flink.diverged"));
            }
            followed = run;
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
