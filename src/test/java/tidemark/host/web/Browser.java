package tidemark.host.web;

import static org.junit.jupiter.api.Assertions.fail;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.openqa.selenium.By;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.logging.LogEntry;
import tidemark.jar.Jar;

/** Real headless Chromium, by default with the screen of a projector. */
final class Browser implements AutoCloseable {
    static final String LAYOUT_FAULTS = resource("browser/layout-faults.js");

    final ChromeDriver driver;

    Browser() {
        this(1280, 720);
    }

    Browser(int width, int height) {
        var options = new ChromeOptions()
                .setBinary(program("CHROMIUM", "chromium"))
                .addArguments(
                        "--headless",
                        "--disable-gpu",
                        "--disable-quic",
                        "--no-first-run",
                        "--disable-background-networking",
                        "--disable-component-update",
                        "--disable-sync");
        if (System.getProperty("user.name").equals("root")) {
            // Chromium will not start as root otherwise.
            options.addArguments("--no-sandbox");
        }
        driver = new ChromeDriver(
                new ChromeDriverService.Builder()
                        .usingDriverExecutable(program("CHROMEDRIVER", "chromedriver"))
                        .build(),
                options);
        resize(width, height);
    }

    void resize(int width, int height) {
        driver.executeCdpCommand(
                "Emulation.setDeviceMetricsOverride",
                Map.of("width", width, "height", height, "deviceScaleFactor", 1, "mobile", width < 900));
    }

    static String resource(String name) {
        try {
            return Files.readString(Path.of("src/test/resources", name));
        } catch (IOException unreadable) {
            throw new UncheckedIOException(unreadable);
        }
    }

    private static File program(String variable, String usual) {
        String name = System.getenv().getOrDefault(variable, usual);
        return Stream.of(System.getenv("PATH").split(File.pathSeparator))
                .map(folder -> Path.of(folder).resolve(name))
                .filter(Files::isExecutable)
                .findFirst()
                .orElseThrow(() -> new AssertionError(name + " is not installed; scripts/test says how"))
                .toFile();
    }

    WebElement find(String selector) {
        return driver.findElement(By.cssSelector(selector));
    }

    /** The text that can be seen in an element. */
    String text(String selector) {
        return (String) driver.executeScript(
                "const it = document.querySelector(arguments[0]); return it?.checkVisibility() ? it.innerText ?? it.textContent : ''",
                selector);
    }

    void await(String selector, String text) {
        try {
            Jar.until(() -> text(selector).contains(text));
        } catch (RuntimeException timeout) {
            fail("no \"" + text + "\" in " + selector + ": " + text(selector) + "\n" + errors());
        }
    }

    void awaitStep(int step) {
        Jar.until(() -> find("#step").getDomProperty("value").equals("" + step)
                && !text("#picture [data-step='" + step + "']").isEmpty());
    }

    /** Labels that overlap or leave their box, what is cut off, and controls that a finger cannot use. */
    List<?> layoutFaults() {
        return (List<?>) driver.executeScript(LAYOUT_FAULTS);
    }

    /** Script errors, and whatever the content security policy has blocked. */
    List<String> errors() {
        return driver.manage().logs().get("browser").getAll().stream()
                .map(LogEntry::getMessage)
                .filter(message -> !message.contains("net::ERR_"))
                .toList();
    }

    @Override
    public void close() {
        driver.quit();
    }
}
