package tidemark.host.homework;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import tidemark.host.record.Person;
import tidemark.text.Message;
import tidemark.text.Messages;
import tidemark.text.Text;

/**
 * How one student's homework stands: which of their submissions counts, and its marks.
 *
 * @param entries the one that counts comes first
 * @param copies of this sheet that classmates have handed in. None of them ever counts
 * @param unreadable the files of this student's that could not be read
 */
public record HomeworkResult(Sheet sheet, List<Entry> entries, List<Entry> copies, List<String> unreadable) {
    record Entry(Submission submission, Sender sender, Marked marked) {
        boolean hasWriting() {
            return marked.written().stream().anyMatch(answer -> !answer.isEmpty());
        }

        boolean hasCode() {
            return !submission.returned().code().isEmpty();
        }

        long readableAnswers() {
            return marked.readable();
        }
    }

    enum Status {
        MISSING,

        /** Something was handed in, and none of it could be read. */
        UNREADABLE,
        /** The sheet has come back, but only from classmates. */
        NOT_COUNTED,
        MARKED,

        /** An earlier file with other answers has given way. */
        RESUBMITTED,

        /** There is another file, which is no better. */
        DOUBLED
    }

    /**
     * By the run of {@code homework mark} that first saw a file, and then by the file's own time. Where those are equal
     * the longer name is the later, since a second download of "Ada.txt" is called "Ada (1).txt".
     */
    private static final Comparator<Submission> EARLIER_FIRST = Comparator.comparingInt(Submission::round)
            .thenComparingLong(Submission::modified)
            .thenComparingInt(submission -> submission.file().length())
            .thenComparing(Submission::file);

    static HomeworkResult of(Sheet sheet, List<Submission> submissions, Senders senders) {
        var entries = new ArrayList<Entry>();
        var copies = new ArrayList<Entry>();
        var unreadable = new LinkedHashSet<String>();
        for (Submission submission : submissions) {
            Sender sender = senders.of(submission, sheet.student());
            var entry = new Entry(submission, sender, Marked.of(sheet, submission.returned()));
            if (!submission.wasRead()) {
                unreadable.add(submission.file());
            } else if (sender.isClassmateOf(sheet.student())) {
                copies.add(entry);
            } else {
                entries.add(entry);
            }
        }
        entries.sort(bestFirst());
        return new HomeworkResult(sheet, entries, copies, List.copyOf(unreadable));
    }

    /** The first of these points on which two files differ decides. Yes beats no, more beats fewer, and later beats earlier. */
    private static Comparator<Entry> bestFirst() {
        return Comparator.comparing(Entry::hasWriting)
                .thenComparing(Entry::hasCode)
                .thenComparing(entry -> !entry.sender().isStranger())
                .thenComparingLong(Entry::readableAnswers)
                .thenComparing(Entry::submission, EARLIER_FIRST)
                .reversed();
    }

    Optional<Entry> counted() {
        return entries.stream().findFirst();
    }

    Status status() {
        if (entries.isEmpty() && !unreadable.isEmpty()) {
            return Status.UNREADABLE;
        }
        if (entries.isEmpty()) {
            return copies.isEmpty() ? Status.MISSING : Status.NOT_COUNTED;
        }
        if (entries.size() == 1) {
            return Status.MARKED;
        }
        Entry best = entries.get(0);
        return entries.stream().anyMatch(other -> replaces(best, other)) ? Status.RESUBMITTED : Status.DOUBLED;
    }

    private static boolean replaces(Entry best, Entry other) {
        return EARLIER_FIRST.compare(other.submission(), best.submission()) < 0
                && other.readableAnswers() > 0
                && !other.marked().marks().equals(best.marked().marks());
    }

    /** A note on each classmate's copy. */
    public List<Message> notesOnCopies(Messages messages) {
        return copies.stream()
                .map(copy -> Message.of(
                        "homework.copy",
                        copy.submission().file(),
                        student(),
                        messages.list(copy.sender().couldBe().stream())))
                .toList();
    }

    /** A note on each answer that has no mark because it could not be read. */
    public List<Message> notesOnAnswers() {
        return counted().map(Entry::marked).stream()
                .flatMap(marked -> marked.unreadable().stream().map(number -> noteOnAnswer(number, marked)))
                .toList();
    }

    private Message noteOnAnswer(int number, Marked marked) {
        Message note = Message.of(
                "homework.unreadable",
                student(),
                number,
                Text.clip(marked.written().get(number - 1), 60));
        Message reason = marked.reasons().get(number);
        return reason == null ? note : Message.of("homework.withReason", note, reason);
    }

    /** The one that counts, or else those that the status is about. */
    List<String> files() {
        if (entries.isEmpty() && !unreadable.isEmpty()) {
            return unreadable;
        }
        return counted().map(List::of).orElse(copies).stream()
                .map(entry -> entry.submission().file())
                .toList();
    }

    public Person student() {
        return sheet.student();
    }

    /** Empty for one who has no readable sheet. */
    public Optional<Long> score() {
        return counted().map(entry -> entry.marked().score());
    }

    public int outOf() {
        return sheet.questions().size();
    }
}
