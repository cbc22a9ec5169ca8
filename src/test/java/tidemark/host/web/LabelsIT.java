package tidemark.host.web;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.By;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.interactions.Actions;
import tidemark.jar.Jar;

class LabelsIT {
    /** The labels of steps 2 and 5 lie on a window's band, and the timer's line runs through that of the firing. */
    private static final String SCRIPT = """
        clock 2020-01-01T10:00:00Z
        set window 10s
        set maxOutOfOrderness 0
        set trigger count 2
        a,10:00:01,7
        a,10:00:02,filtered
        timer 10:00:15
        b,10:00:11
        a,10:00:09
        b,10:00:19
        """;

    @Test
    void clickOnALabelExplainsWhatItNamesAndNotWhatLiesBeneath(@TempDir Path folder) throws Exception {
        Files.writeString(folder.resolve("run.txt"), SCRIPT);
        Jar.run(folder, "replay", "run.txt", "--then", "export html run.html");
        try (var browser = new Browser()) {
            for (int[] screen : new int[][] {{1280, 720}, {390, 844}}) {
                browser.resize(screen[0], screen[1]);
                browser.driver.get(folder.resolve("run.html").toUri().toString());
                browser.awaitStep(6);
                click(browser, "text()='7'", "Step 1: a at 10:00:01.000");
                click(browser, "text()='FILTERED'", "Step 2: a at 10:00:02.000 was filtered out");
                click(browser, "text()='1 lost' or text()='1 never reported'", "The window [10:00:00, 10:00:10)");
                click(browser, "text()='DROPPED'", "Step 5: a at 10:00:09.000 was dropped");
                click(browser, "contains(text(), 'b 2')", "The window [10:00:10, 10:00:20)");
                assertEquals(List.of(), browser.layoutFaults());
            }
            assertEquals(List.of(), browser.errors());
        }
    }

    /** With the pointer, so that whatever is on top there gets the click. */
    private static void click(Browser browser, String words, String headline) {
        WebElement label = browser.driver.findElement(By.xpath("//*[@class='label']/*[" + words + "]"));
        browser.driver.executeScript("arguments[0].scrollIntoView({block: 'center'})", label);
        new Actions(browser.driver).moveToElement(label).click().perform();
        browser.await("#why h2", headline);
    }
}
