package tidemark.cli;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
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
        inbox.submit(console -> {
            if (jobs.size() < MAX_JOBS) {
                jobs.add(new Job(peer, console.scene().run()));
                console.note(Message.of("flink.connected", peer.name()));
            } else {
                console.note(Message.of("cli.turnedAway.TOO_MANY_CLIENTS", peer.name(), MAX_JOBS));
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
                // A job that sends no more may still be reading.
                peer.whenClosed(done);
            }
        };
    }

    @Override
    public void onTurnedAway(String peer, Reason reason) {
        inbox.submit(
                console -> console.note(Message.of("cli.turnedAway." + reason.name(), peer, LineServer.MAX_CLIENTS)));
    }

    /** What one job has yet to be sent: stretches of journals, which cost nothing to keep. */
    private static final class Job {
        private final Peer peer;
        private final Deque<Stretch> backlog = new ArrayDeque<>();

        Job(Peer peer, Run run) {
            this.peer = peer;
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
