package tidemark.host.homework;

import java.nio.charset.Charset;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.function.Consumer;
import tidemark.host.record.Person;
import tidemark.text.Message;
import tidemark.text.Refusal;

/** Reads each returned file, finds whose sheet it is, and adds it to the marks. */
final class Intake {
    private final Marks marks;
    private final Charset encoding;
    private final int namedFolders;
    private final Consumer<Message> notes;
    private final int round;
    private final Set<String> seen = new HashSet<>();

    Intake(Marks marks, Charset encoding, int namedFolders, Consumer<Message> notes) {
        this.marks = marks;
        this.encoding = encoding;
        this.namedFolders = namedFolders;
        this.notes = notes;
        this.round = marks.nextRound();
    }

    void take(Returns.File file) {
        if (!seen.add(file.name())) {
            return;
        }
        try {
            List<ReturnedSheet> sheets =
                    ReturnedSheet.allIn(file, encoding, marks.key.roster(), marks.key.askingForCode());
            if (sheets.size() > 1) {
                refuseSeveral(file, sheets);
            } else {
                takeOne(file, sheets.get(0));
            }
        } catch (Refusal refusal) {
            // One that was read under another encoding keeps its marks.
            if (marks.withDigest(digestOf(file)).stream().noneMatch(Submission::wasRead)) {
                note(file, refusal);
                keepAsUnreadable(file);
            }
        }
    }

    private void takeOne(Returns.File file, ReturnedSheet returned) {
        List<Sheet> meant = sheetsMeantBy(returned, file.name());
        if (meant.size() == 1
                && !(returned.code().isEmpty() && returned.answers().isEmpty())) {
            keep(file, meant.get(0), returned);
        } else if (!returned.code().isEmpty()) {
            // It may be another homework's, so it says nothing of this one.
            note(file, new Refusal("unknownSheet"));
        } else if (meant.size() > 1 && !returned.answers().isEmpty()) {
            throw new Refusal("sheetNamesakes");
        } else {
            throw new Refusal("unknownSheet");
        }
    }

    /** By its code. Only one that has lost that line goes by the name in it, or else by its file's. */
    private List<Sheet> sheetsMeantBy(ReturnedSheet returned, String file) {
        if (!returned.code().isEmpty()) {
            return marks.key.withCode(returned.code()).stream().toList();
        }
        String stem = file.replaceFirst("(?s).*[/\\\\]", "").replaceFirst("\\.\\w+$", "");
        List<Person> called = marks.key.roster().called(returned.name().isEmpty() ? stem : returned.name());
        List<Person> senders = marks.senders.ofFile(file, namedFolders).couldBe();
        boolean fileSaysMore =
                called.isEmpty() ? returned.name().isEmpty() : !senders.isEmpty() && called.containsAll(senders);
        return marks.key.sheetsOf(fileSaysMore ? senders : called);
    }

    /** The same bytes from the same sender are the submission that they were, however well they read this time. */
    private void keep(Returns.File file, Sheet sheet, ReturnedSheet returned) {
        Submission fresh = submission(file, sheet, returned);
        List<Submission> known = marks.withDigest(fresh.digest());
        known.stream().filter(each -> !each.wasRead()).forEach(marks::remove);
        Submission before = known.stream()
                .filter(each -> each.wasRead() && each.sheet().equals(sheet.code()))
                .filter(each -> copiersOf(each, sheet).equals(copiersOf(fresh, sheet)))
                .findFirst()
                .orElse(null);
        if (before == null) {
            marks.put(fresh);
        } else if (SheetFile.isWord(file)
                || Marked.of(sheet, returned).readable()
                        > Marked.of(sheet, before.returned()).readable()) {
            marks.put(before.readAs(returned));
        }
    }

    private List<Person> copiersOf(Submission submission, Sheet sheet) {
        return marks.senders.of(submission, sheet.student()).otherThan(sheet.student());
    }

    /** Whatever was kept of such a file is a mixture of its sheets. */
    private void refuseSeveral(Returns.File file, List<ReturnedSheet> sheets) {
        marks.withDigest(digestOf(file)).stream().filter(Submission::wasRead).forEach(marks::remove);
        note(file, new Refusal("severalSheets", sheets.size()));
        Sender sender = marks.senders.ofFile(file.name(), namedFolders);
        for (ReturnedSheet returned : sheets) {
            List<Sheet> meant = sheetsMeantBy(returned, file.name());
            if (meant.size() == 1 && !sender.isClassmateOf(meant.get(0).student())) {
                marks.put(submission(file, meant.get(0), ReturnedSheet.NOTHING));
            }
        }
    }

    /** Only if its path names one student and no other. */
    void keepAsUnreadable(Returns.File file) {
        List<Sheet> meant = marks.key.sheetsOf(
                marks.senders.ofFile(file.name(), namedFolders).couldBe());
        if (meant.size() == 1) {
            marks.put(submission(file, meant.get(0), ReturnedSheet.NOTHING));
        }
    }

    /** A folder that an earlier run found below the teacher's stays a student's, even if it is named now. */
    private Submission submission(Returns.File file, Sheet sheet, ReturnedSheet returned) {
        String digest = digestOf(file);
        int named = marks.withDigest(digest).stream()
                .filter(earlier -> earlier.file().equals(file.name()) && earlier.namedFolders() > 0)
                .map(Submission::namedFolders)
                .reduce(namedFolders, Math::min);
        return new Submission(sheet.code(), file.name(), named, digest, round, file.modified(), returned);
    }

    private static String digestOf(Returns.File file) {
        return UUID.nameUUIDFromBytes(file.bytes()).toString();
    }

    private void note(Returns.File file, Refusal refusal) {
        notes.accept(Message.of("homework.about", file.name(), refusal.reason()));
    }
}
