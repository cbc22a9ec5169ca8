package tidemark.host.web;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static tidemark.Given.assertSays;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.openqa.selenium.By;
import org.openqa.selenium.Dimension;
import org.openqa.selenium.WebElement;
import tidemark.jar.Jar;
import tidemark.script.Samples;

/** The exported course, opened from disk. */
class CourseIT {
    private static final List<Dimension> SCREENS = List.of(
            new Dimension(1280, 720), new Dimension(1024, 768), new Dimension(390, 844), new Dimension(844, 390));

    @TempDir
    static Path folder;

    private static Browser browser;

    @BeforeAll
    static void export() throws Exception {
        Jar.run(
                folder,
                "replay",
                "article",
                "--then",
                "export course en",
                "--then",
                "lang zh",
                "--then",
                "export course zh");
        browser = new Browser();
    }

    @AfterAll
    static void closeBrowser() {
        browser.close();
    }

    @AfterEach
    void pagesHadNoErrors() {
        assertEquals(List.of(), browser.errors());
    }

    private static void open(String file) {
        browser.driver.get(folder.resolve(file).toUri().toString());
    }

    /** A lesson is opened once for all the screens, since turning to a page draws it anew. */
    @ParameterizedTest
    @ValueSource(strings = {"en", "zh"})
    void noLabelOverlapsAnotherOrLeavesItsBoxOnAnyPage(String language) {
        String everyPage = "const check = () => {" + Browser.LAYOUT_FAULTS
                + "}; return pages.flatMap((page, index) => { turnTo(index); return check().map((fault) => `page ${index + 1}: ${fault}`); })";
        for (String lesson : Samples.lessons()) {
            open(language + "/" + lesson + ".html");
            // Each turn would put its page in the address, which costs Chromium more than drawing the page does.
            browser.driver.executeScript("history.replaceState = () => {}");
            for (Dimension screen : SCREENS) {
                browser.resize(screen.width, screen.height);
                String hasTheSize = "return matchMedia('(width: " + screen.width + "px)').matches";
                Jar.until(() -> (Boolean) browser.driver.executeScript(hasTheSize));
                assertEquals(List.of(), browser.driver.executeScript(everyPage), lesson + " at " + screen);
            }
        }
    }

    @Test
    void studentIsMarkedAndSeesTheirProgressEvenWithoutSharedStorage() {
        browser.resize(390, 844);
        open("en/index.html");
        browser.driver.executeScript("localStorage.clear()");
        open("en/07-late-data.html");
        browser.await("#position", "1 / ");
        browser.find("#next").click();
        browser.find("#next").click();
        assertEquals("", browser.text(".feedback"));
        browser.find(".choices button").click();
        assertSays(browser.text(".feedback"), "Not quite. Answer: dropped.");
        browser.driver.navigate().refresh();
        assertFalse(browser.find(".choices button").isEnabled());
        while (browser.text("#score").isEmpty()) {
            browser.driver.findElements(By.cssSelector(".choices button:enabled")).stream()
                    .filter(choice -> choice.getText().equals("side-output"))
                    .findFirst()
                    .ifPresent(WebElement::click);
            browser.find("#next").click();
        }
        assertSays(browser.text("#score"), "1 / ");
        browser.driver.executeScript("localStorage.clear()");
        browser.find("#home").click();
        browser.await("#lessons .done", "✓ 1/");
        assertSays(browser.text("#done"), "1 / 21");
    }

    @Test
    void printsAsAWorksheetWithoutAnswers() {
        browser.resize(1024, 768);
        open("en/07-late-data.html");
        browser.driver.executeCdpCommand("Emulation.setEmulatedMedia", Map.of("media", "print"));
        String sheet = browser.text("body");
        browser.driver.executeCdpCommand("Emulation.setEmulatedMedia", Map.of("media", ""));
        assertSays(
                sheet,
                "Three fates for late data",
                "Name:",
                "1. Predict.",
                "☐ dropped",
                "sideOutputLateData",
                "Takeaway:");
        assertFalse(sheet.contains("Answer:") || sheet.contains("Next →"), sheet);
    }

    @Test
    void noPageTellsItsReaderToType() throws IOException {
        for (String lesson : Samples.lessons()) {
            for (String language : List.of("en", "zh")) {
                String page = Files.readString(folder.resolve(language + "/" + lesson + ".html"));
                assertEquals(
                        List.of(),
                        Pattern.compile("`(set|why|tune|doctor|code|remove|lesson|compare)\\b.*?`|[Pp]ress Enter|按回车")
                                .matcher(page)
                                .results()
                                .map(MatchResult::group)
                                .toList(),
                        lesson);
            }
        }
    }
}
