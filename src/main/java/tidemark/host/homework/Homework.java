package tidemark.host.homework;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import tidemark.course.practice.Dealer;
import tidemark.course.practice.Exercise;
import tidemark.course.practice.Topic;
import tidemark.course.question.Cards;
import tidemark.course.question.Question;
import tidemark.host.record.Person;
import tidemark.host.record.Roster;
import tidemark.host.store.UserFiles;
import tidemark.text.Language;
import tidemark.text.Message;
import tidemark.text.Messages;
import tidemark.text.Refusal;

/**
 * {@code homework new}. Every sheet has the same exercises in the same order, each with numbers of its own.
 *
 * @param topics none, like 0 {@code questions}, for the usual ones or those that the folder's sheets have
 */
public record Homework(List<Topic> topics, int questions, long seed) {
    public static final int MOST_QUESTIONS = 50;
    private static final int USUAL_QUESTIONS = 10;

    /** Letters that no spreadsheet takes for a number, and no reader for one another. */
    private static final String CODE_LETTERS = "BCDFGHJKLMNPQRSTVWXZ";

    /**
     * Writes a sheet for each student who has none there, and returns how many. If any file is in the way, it writes none.
     *
     * @param ofLesson if there are any, every sheet has those questions as they are
     */
    public int write(
            UserFiles.Target folder,
            Roster roster,
            List<Question> ofLesson,
            Messages messages,
            Consumer<Message> notes) {
        ofLesson.forEach(Homework::checkFitsASheet);
        return FolderLock.holding(
                UserFiles.path(folder.name()), notes, () -> addSheets(folder, roster, ofLesson, messages, notes));
    }

    private int addSheets(
            UserFiles.Target folder,
            Roster roster,
            List<Question> ofLesson,
            Messages messages,
            Consumer<Message> notes) {
        Path keyFile = UserFiles.path(folder.name()).resolve(AnswerKey.FILE);
        AnswerKey key = Files.exists(keyFile) ? AnswerKey.read(keyFile) : new AnswerKey();
        var whole = new Homework(
                topics.isEmpty() ? Topic.BASICS : topics, questions == 0 ? USUAL_QUESTIONS : questions, seed);
        List<Question> lesson = key.sheets().isEmpty() ? forASheet(ofLesson, notes) : key.lesson();
        if (!ofLesson.isEmpty() && (lesson.isEmpty() || !scriptsOf(ofLesson).containsAll(scriptsOf(lesson)))) {
            throw new Refusal("otherHomework", folder.name());
        }
        List<Exercise> exercises = !lesson.isEmpty()
                ? List.of()
                : key.sheets().isEmpty()
                        ? Exercise.chooseForASheet(whole.topics, whole.questions, seed)
                        : exercisesOf(key, folder);
        var files = new LinkedHashMap<String, UserFiles.Content>();
        newFiles(roster, key).forEach((student, file) -> {
            Sheet sheet = whole.sheetFor(student, file, exercises, lesson);
            key.add(sheet, exercises, messages);
            files.put("sheets/" + file + ".txt", out -> out.write(sheet.text(messages)));
        });
        if (!files.isEmpty()) {
            UserFiles.writeAll(folder, files);
            UserFiles.write(new UserFiles.Target(keyFile.toString(), true).ownerOnly(), out -> out.write(key.text()));
        }
        return files.size();
    }

    /** Those who have no sheet yet, each with a name for it that no other has, even where case makes no difference. */
    private static Map<Person, String> newFiles(Roster roster, AnswerKey key) {
        var served = new HashSet<>(key.roster().people());
        key.roster().people().forEach(student -> roster.find(student).ifPresent(served::add));
        List<Person> newcomers =
                roster.people().stream().filter(each -> !served.contains(each)).toList();
        var everyone = new Roster(key.roster().people());
        newcomers.forEach(everyone::add);
        Set<String> taken = key.sheets().stream()
                .map(sheet -> sheet.file().toLowerCase(Locale.ROOT))
                .collect(Collectors.toCollection(HashSet::new));
        var files = new LinkedHashMap<Person, String>();
        for (Person student : newcomers) {
            String file = Sheet.fileFor(student, everyone);
            for (int other = 2; !taken.add(file.toLowerCase(Locale.ROOT)); other++) {
                String prefix = other == 2 && !student.id().isEmpty() ? student.id() : String.valueOf(other);
                file = Sheet.fileFor(prefix + "-" + student.name());
            }
            files.put(student, file);
        }
        return files;
    }

    private List<Exercise> exercisesOf(AnswerKey key, UserFiles.Target folder) {
        List<Exercise> exercises = key.exercises();
        boolean hasOtherTopics =
                !topics.isEmpty() && !exercises.stream().allMatch(each -> topics.contains(each.topic()));
        if (hasOtherTopics || (questions != 0 && questions != exercises.size())) {
            throw new Refusal("otherHomework", folder.name());
        }
        return exercises;
    }

    private static List<Question> forASheet(List<Question> ofLesson, Consumer<Message> notes) {
        var kept = new ArrayList<Question>();
        for (int at = 0; at < ofLesson.size(); at++) {
            if (SheetQuestions.isAnsweredByAnInput(ofLesson.get(at), ofLesson)) {
                notes.accept(Message.of("homework.leftOut", at + 1));
            } else {
                kept.add(SheetQuestions.asHomework(
                        AnswerKey.asKept(ofLesson.get(at)).orElseThrow()));
            }
        }
        return kept;
    }

    private static List<List<String>> scriptsOf(List<Question> questions) {
        return questions.stream().map(each -> each.situation().script()).toList();
    }

    private static void checkFitsASheet(Question question) {
        boolean hasBar = question.situation().script().stream().anyMatch(line -> line.contains("|"));
        if (hasBar || !AnswerKey.asKept(question).map(Question::answer).equals(Optional.of(question.answer()))) {
            throw new Refusal(
                    "notForASheet", new Cards(question.ask(), question.situation(), new Messages(Language.EN)).text());
        }
    }

    private Sheet sheetFor(Person student, String file, List<Exercise> exercises, List<Question> lesson) {
        // By the name, so that a seed gives a student the same sheet whoever else is on the roster.
        var random = new SplittableRandom(
                UUID.nameUUIDFromBytes((toString() + student).getBytes(UTF_8)).getMostSignificantBits());
        String code = random.ints(Sheet.CODE_LENGTH, 0, CODE_LETTERS.length())
                .mapToObj(at -> CODE_LETTERS.substring(at, at + 1))
                .collect(Collectors.joining());
        var dealer = new Dealer();
        return new Sheet(
                student,
                file,
                code,
                !lesson.isEmpty()
                        ? lesson
                        : exercises.stream()
                                .map(each -> dealer.deal(each, random.nextLong()))
                                .toList());
    }
}
