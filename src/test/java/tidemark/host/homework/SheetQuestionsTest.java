package tidemark.host.homework;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static tidemark.Given.assertSays;
import static tidemark.Screens.assertShows;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;
import tidemark.Given;
import tidemark.Screens;
import tidemark.console.DryRun;
import tidemark.course.practice.Exercise;
import tidemark.course.practice.Topic;
import tidemark.course.question.Cards;
import tidemark.course.question.Question;
import tidemark.course.question.QuestionKind;
import tidemark.course.question.Situation;
import tidemark.host.record.Person;
import tidemark.host.record.Roster;
import tidemark.host.store.LocalFiles;
import tidemark.host.store.UserFiles;
import tidemark.page.QuestionCard;
import tidemark.page.ShownRun;
import tidemark.table.Row;

class SheetQuestionsTest extends InHomeworkFolder {
    private String write(Homework homework, List<Question> lesson) throws IOException {
        var target = new UserFiles.Target(folder.resolve("hw").toString(), false);
        homework.write(target, new Roster(List.of(new Person("Ada", ""))), lesson, ENGLISH, this::note);
        return Files.readString(folder.resolve("hw/sheets/Ada.txt"));
    }

    @ParameterizedTest
    @MethodSource("tidemark.script.Samples#lessons")
    void sheetAsksWhatTheLessonDoesAndShowsNoStepThatItAsksAbout(String lesson) throws IOException {
        Given console = Given.live();
        List<Question> questions = DryRun.questionsOf(
                lesson, new LocalFiles(), console.console().screen().options());
        String sheet = write(new Homework(List.of(), 0, 1), questions);
        // Feedback and a late student's sheet are made from the key.
        assertEquals(sheet, sheets().get(0).text(ENGLISH));
        console.after("lesson " + lesson);
        for (Question question : questions) {
            while (console.console().course().asked().isEmpty()) {
                console.after("");
            }
            QuestionCard card = console.console().course().quiz().card().orElseThrow();
            if (SheetQuestions.isAnsweredByAnInput(question, questions)) {
                assertFalse(Screens.bare(sheet).contains("earliest"), sheet);
                console.after("");
                continue;
            }
            assertShows(
                    "the sheet",
                    sheet,
                    card.run().settings().subList(1, card.run().settings().size()));
            assertShows("the sheet", sheet, card.request().choices());
            // The next input is spelled as the key keeps it, which may be without its date.
            String asks = card.request().text().replaceFirst(" Here the watermark .*", "");
            assertShows("the sheet", sheet, List.of(asks.split("\\d{4}-\\d\\d-\\d\\d (?=[^`(]*`)")));
            console.after("");
            if (question.kind().isAboutNextInput()) {
                List<Row> rows = new Cards(question.ask(), new Situation(console.run(), null), ENGLISH)
                        .run()
                        .rows();
                Row asked = rows.stream()
                        .filter(row -> !row.isRemark())
                        .reduce((first, last) -> last)
                        .orElseThrow();
                assertFalse(Screens.bare(sheet).contains(Screens.bare(String.join("", asked.cells()))), sheet);
            }
            assertFalse(question.kind() == QuestionKind.STUCK && sheet.contains("held back"), sheet);
        }
    }

    @ParameterizedTest
    @EnumSource(Topic.class)
    void sheetAndItsKeyHaveEachQuestionAsPracticePutsIt(Topic topic) throws IOException {
        String sheet = write(new Homework(List.of(topic), 6, 1), List.of());
        List<Exercise> exercises = Exercise.chooseForASheet(List.of(topic), 6, 1);
        for (int at = 0; at < 6; at++) {
            Question kept = sheets().get(0).questions().get(at);
            assertEquals(exercises.get(at).purpose(), kept.ask().purpose());
            QuestionCard card = SheetQuestions.card(kept, at + 1, List.of(), ENGLISH);
            assertShows("the sheet", sheet, Screens.whole(card));
            ShownRun run = card.run();
            assertEquals(
                    topic == Topic.CODE && kept.kind() != QuestionKind.STRATEGY,
                    !run.code().isEmpty());
        }
    }

    @Test
    void codeInFullWidthCharactersIsLeftToTheTeacher() throws IOException {
        write(
                new Homework(List.of(), 0, 1),
                DryRun.questionsOf(
                        "19", new LocalFiles(), Given.live().console().screen().options()));
        String sheet = right(0).replace("Answer 3: ", "Answer ３：\u3000");
        assertEquals(
                "Ada,6,7,marked",
                mark(sheet.replace("ofSeconds(2)", "ofSeconds（2）")).get(1));
        assertSays(notes.toString(), "answer 3 is unreadable");
        assertEquals("Ada,7,7,resubmitted", mark("", sheet).get(1));
    }

    @Test
    void keyHasAChoiceAsTheSheetShowsIt() throws IOException {
        write(
                new Homework(List.of(), 0, 1),
                DryRun.questionsOf(
                        "19", new LocalFiles(), Given.live().console().screen().options()));
        assertSays(Files.readString(folder.resolve("hw/key.csv")), "Ada,5,A) withIdleness,choice");
    }

    @Test
    void answerForEitherGeneratorKeepsItsMark() throws IOException {
        write(
                new Homework(List.of(), 0, 1),
                DryRun.questionsOf(
                        "4", new LocalFiles(), Given.live().console().screen().options()));
        String sheet = Files.readString(folder.resolve("hw/sheets/Ada.txt"))
                .replace("Answer 1:", "Answer 1: yes")
                .replace("Answer 2:", "Answer 2: 5.002s");
        assertSays(notes.toString(), "question 2 is left out");
        assertEquals(2, sheet.replaceAll("\\s+", " ").split("Here the watermark is").length, sheet);
        assertEquals("Ada,2,2,marked", mark(sheet).get(1));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            19 | Question 1 Asia/Shanghai
            19 | `a,1714536011` (12:00:11.000)
            14 | `shop,2023-02-24 00:01:00,3`
            """)
    void sheetAndFeedbackSpellAQuestionAsTheLessonDoes(String lesson, String words) throws IOException {
        String sheet = write(
                new Homework(List.of(), 0, 1),
                DryRun.questionsOf(
                        lesson,
                        new LocalFiles(),
                        Given.live().console().screen().options()));
        mark(sheet);
        assertShows("the sheet", sheet, List.of(words));
        assertShows("the feedback", Files.readString(folder.resolve("hw/feedback/Ada.txt")), List.of(words));
    }
}
