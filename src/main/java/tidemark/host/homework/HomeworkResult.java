package tidemark.host.homework;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import tidemark.host.record.Person;
import tidemark.host.record.Roster;

/**
 * How one student's homework stands: which of their submissions counts, and its marks.
 *
 * @param entries the one that counts comes first
 */
public record HomeworkResult(Sheet sheet, List<Entry> entries) {
    record Entry(Submission submission, Marked marked) {
        boolean hasWriting() {
            return marked.written().stream().anyMatch(answer -> !answer.isEmpty());
        }

        boolean hasCode() {
            return !submission.returned().code().isEmpty();
        }

        /** A file that has this sheet's code, and the name of someone else on the roster, is a classmate's copy. */
        boolean isOwnersFile(Sheet sheet, Roster roster) {
            ReturnedSheet returned = submission.returned();
            return !returned.hasOtherNameThan(sheet)
                    || roster.called(returned.name()).isEmpty();
        }

        long readableAnswers() {
            return marked.readable();
        }
    }

    enum Status {
        MISSING,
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

    static HomeworkResult of(Sheet sheet, List<Submission> submissions, Roster roster) {
        Stream<Entry> entries = submissions.stream().map(each -> new Entry(each, Marked.of(sheet, each.returned())));
        return new HomeworkResult(
                sheet, entries.sorted(bestFirst(sheet, roster)).toList());
    }

    /** The first of these points on which two files differ decides. Yes beats no, more beats fewer, and later beats earlier. */
    private static Comparator<Entry> bestFirst(Sheet sheet, Roster roster) {
        return Comparator.comparing(Entry::hasWriting)
                .thenComparing(Entry::hasCode)
                .thenComparing(entry -> entry.isOwnersFile(sheet, roster))
                .thenComparingLong(Entry::readableAnswers)
                .thenComparing(Entry::submission, EARLIER_FIRST)
                .reversed();
    }

    Optional<Entry> counted() {
        return entries.stream().findFirst();
    }

    Status status() {
        if (entries.size() < 2) {
            return entries.isEmpty() ? Status.MISSING : Status.MARKED;
        }
        Entry best = entries.get(0);
        return entries.stream().anyMatch(other -> replaces(best, other)) ? Status.RESUBMITTED : Status.DOUBLED;
    }

    private static boolean replaces(Entry best, Entry other) {
        return EARLIER_FIRST.compare(other.submission(), best.submission()) < 0
                && other.readableAnswers() > 0
                && !other.marked().marks().equals(best.marked().marks());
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
