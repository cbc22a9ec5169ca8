package tidemark.host.homework;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import tidemark.data.JsonRow;
import tidemark.host.store.UserFiles;
import tidemark.text.Refusal;

/** {@code marks.jsonl}: every submission that has been read for a homework. Marking only ever adds to it. */
public final class Marks {
    static final String FILE = "marks.jsonl";

    final AnswerKey key;
    private final Path file;
    private final Map<String, Submission> byDigest = new LinkedHashMap<>();

    public Marks(String folder) {
        Path root = UserFiles.path(folder);
        if (!Files.isRegularFile(root.resolve(AnswerKey.FILE))) {
            throw new Refusal("noAnswerKey", folder);
        }
        this.key = AnswerKey.read(root.resolve(AnswerKey.FILE));
        this.file = root.resolve(FILE);
        try {
            List<String> lines = Files.exists(file) ? Files.readAllLines(file) : List.of();
            lines.stream().filter(line -> !line.isBlank()).forEach(line -> put(Submission.of(JsonRow.parse(line))));
        } catch (IOException unreadable) {
            throw UserFiles.unreadable(file, unreadable);
        } catch (Refusal | NumberFormatException damaged) {
            throw new Refusal("marks", file.toString(), byDigest.size() + 1);
        }
    }

    void put(Submission submission) {
        byDigest.put(submission.sheet() + submission.digest(), submission);
    }

    List<Submission> withDigest(String digest) {
        return byDigest.values().stream()
                .filter(each -> each.digest().equals(digest))
                .toList();
    }

    int nextRound() {
        return byDigest.values().stream().mapToInt(Submission::round).max().orElse(0) + 1;
    }

    /** One for each sheet of the key. */
    public List<HomeworkResult> results() {
        Map<String, List<Submission>> bySheet =
                byDigest.values().stream().collect(Collectors.groupingBy(Submission::sheet));
        return key.sheets().stream()
                .map(sheet -> HomeworkResult.of(sheet, bySheet.getOrDefault(sheet.code(), List.of()), key.roster()))
                .toList();
    }

    void save() {
        UserFiles.write(new UserFiles.Target(file.toString(), true).ownerOnly(), out -> {
            for (Submission submission : byDigest.values()) {
                out.write(submission.json() + "\n");
            }
        });
    }
}
