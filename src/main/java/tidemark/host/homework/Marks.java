package tidemark.host.homework;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import tidemark.data.JsonRow;
import tidemark.host.store.UserFiles;
import tidemark.text.Refusal;

/** {@code marks.jsonl}: every submission that has been handed in for a homework. */
public final class Marks {
    static final String FILE = "marks.jsonl";

    final AnswerKey key;
    final Senders senders;
    private final Path file;
    private final Map<String, Submission> submissions = new LinkedHashMap<>();

    public Marks(String folder) {
        Path root = folderOf(folder);
        this.key = AnswerKey.read(root.resolve(AnswerKey.FILE));
        this.senders = new Senders(key, root);
        this.file = root.resolve(FILE);
        try {
            List<String> lines = Files.exists(file) ? Files.readAllLines(file) : List.of();
            lines.stream().filter(line -> !line.isBlank()).forEach(line -> put(Submission.of(JsonRow.parse(line))));
        } catch (IOException unreadable) {
            throw UserFiles.unreadable(file, unreadable);
        } catch (Refusal | NumberFormatException damaged) {
            throw new Refusal("marks", file.toString(), submissions.size() + 1);
        }
    }

    static Path folderOf(String homework) {
        Path folder = UserFiles.path(homework);
        if (!Files.isRegularFile(folder.resolve(AnswerKey.FILE))) {
            throw new Refusal("noAnswerKey", homework);
        }
        return folder;
    }

    void put(Submission submission) {
        submissions.put(identityOf(submission), submission);
        senders.noteFoldersOf(submission);
    }

    void remove(Submission submission) {
        submissions.remove(identityOf(submission));
    }

    private static String identityOf(Submission submission) {
        return submission.sheet() + submission.digest() + submission.file();
    }

    List<Submission> withDigest(String digest) {
        return submissions.values().stream()
                .filter(each -> each.digest().equals(digest))
                .toList();
    }

    /** The codes of the sheets of which some file has been read. */
    Set<String> sheetsRead() {
        return submissions.values().stream()
                .filter(Submission::wasRead)
                .map(Submission::sheet)
                .collect(Collectors.toSet());
    }

    int nextRound() {
        return submissions.values().stream().mapToInt(Submission::round).max().orElse(0) + 1;
    }

    /** One for each sheet of the key. */
    public List<HomeworkResult> results() {
        Map<String, List<Submission>> bySheet =
                submissions.values().stream().collect(Collectors.groupingBy(Submission::sheet));
        return key.sheets().stream()
                .map(sheet -> HomeworkResult.of(sheet, bySheet.getOrDefault(sheet.code(), List.of()), senders))
                .toList();
    }

    void save() {
        UserFiles.write(new UserFiles.Target(file.toString(), true).ownerOnly(), out -> {
            for (Submission submission : submissions.values()) {
                out.write(submission.json() + "\n");
            }
        });
    }
}
