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
public record Standing(Sheet sheet, List<Entry> entries) {
    record Entry(Submission submission, Marked marked) {}

    enum Status {
        MISSING,
        MARKED,

        /** An earlier file with other answers has given way. */
        RESUBMITTED,

        /** There is another file, which is no better. */
        DOUBLED
    }

    private static final Comparator<Entry> BY_TIME = Comparator.comparing(
            Entry::submission,
            Comparator.comparingInt(Submission::round)
                    .thenComparingLong(Submission::modified)
                    .thenComparingInt(submission -> submission.file().length())
                    .thenComparing(Submission::file));

    /**
     * A blank sheet loses to any other. Then a file with the code beats one without, any beats a classmate's copy, and one
     * with more answers beats one with fewer. Only then does the later win.
     */
    static Standing of(Sheet sheet, List<Submission> submissions, Roster roster) {
        Comparator<Entry> byClaim = Comparator.comparing((Entry entry) ->
                        entry.marked().blank().size() < sheet.questions().size())
                .thenComparing(entry -> !entry.submission().returned().code().isEmpty())
                .thenComparing(entry -> !entry.submission().returned().hasOtherNameThan(sheet)
                        || roster.called(entry.submission().returned().name()).isEmpty())
                .thenComparingLong(entry -> entry.marked().readable())
                .thenComparing(BY_TIME);
        Stream<Entry> entries = submissions.stream().map(each -> new Entry(each, Marked.of(sheet, each.returned())));
        return new Standing(sheet, entries.sorted(byClaim.reversed()).toList());
    }

    Optional<Entry> counted() {
        return entries.stream().findFirst();
    }

    Status status() {
        if (entries.size() < 2) {
            return entries.isEmpty() ? Status.MISSING : Status.MARKED;
        }
        Entry best = entries.get(0);
        boolean hasReplaced = entries.stream()
                .anyMatch(other -> BY_TIME.compare(other, best) < 0
                        && other.marked().readable() > 0
                        && !other.marked().marks().equals(best.marked().marks()));
        return hasReplaced ? Status.RESUBMITTED : Status.DOUBLED;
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
