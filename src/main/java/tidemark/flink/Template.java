package tidemark.flink;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import tidemark.text.Resources;

/**
 * Fills the files of a Flink project. A line may be {@code #if WORDS}, {@code #else}, {@code #end} or
 * {@code #include FILE}; an {@code #if} holds when each word is a fact, and each {@code !word} is not.
 */
record Template(Set<String> facts, UnaryOperator<String> slots) {

    List<String> lines(String file) {
        var lines = new ArrayList<String>();
        var conditions = new ArrayDeque<Boolean>();
        for (String line : Resources.text("flink/" + file).lines().toList()) {
            String[] words = line.split(" ");
            switch (words.length == 0 ? "" : words[0]) {
                case "#if" ->
                    conditions.push(Stream.of(words)
                            .skip(1)
                            .allMatch(word -> word.startsWith("!") != facts.contains(word.replace("!", ""))));
                case "#else" -> conditions.push(!conditions.pop());
                case "#end" -> conditions.pop();
                default -> {
                    if (!conditions.contains(false)) {
                        lines.addAll(line.startsWith("#include ") ? lines(words[1]) : filled(line));
                    }
                }
            }
        }
        return lines;
    }

    String text(String file) {
        return String.join("\n", lines(file)) + "\n";
    }

    private List<String> filled(String line) {
        return Resources.fill(line + "\n", slots).lines().toList();
    }
}
