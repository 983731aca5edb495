<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>mote</groupId>
    <artifactId>mote</artifactId>
    <version>0.2.0</version>
    <relativePath>../../../pom.xml</relativePath>
  </parent>
  <artifactId>libgdx-desktop</artifactId>
  <description>The libGDX player on the desktop back end: the example game, the render command and the tests.</description>

  <properties>
    <maven.compiler.release>21</maven.compiler.release>
    <maven.install.skip>true</maven.install.skip>
    <!-- The one that libGDX brings. -->
    <lwjgl.version>3.3.3</lwjgl.version>
  </properties>

  <dependencies>
    <dependency>
      <groupId>mote</groupId>
      <artifactId>libgdx</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>com.badlogicgames.gdx</groupId>
      <artifactId>gdx-backend-lwjgl3</artifactId>
      <version>${gdx.version}</version>
    </dependency>
    <dependency>
      <groupId>com.badlogicgames.gdx</groupId>
      <artifactId>gdx-platform</artifactId>
      <version>${gdx.version}</version>
      <classifier>natives-desktop</classifier>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>info.picocli</groupId>
      <artifactId>picocli</artifactId>
      <version>${picocli.version}</version>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <executions>
          <execution>
            <phase>package</phase>
            <goals><goal>copy-dependencies</goal></goals>
            <configuration>
              <includeScope>runtime</includeScope>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <configuration>
          <argLine>--enable-native-access=ALL-UNNAMED --sun-misc-unsafe-memory-access=allow ${test.jit}</argLine>
          <!-- Mesa gives its newest version whatever is asked for, which would hide the use of a newer feature. -->
          <environmentVariables>
            <MESA_GL_VERSION_OVERRIDE>4.1</MESA_GL_VERSION_OVERRIDE>
            <MESA_GLSL_VERSION_OVERRIDE>410</MESA_GLSL_VERSION_OVERRIDE>
            <MESA_GLES_VERSION_OVERRIDE>3.0</MESA_GLES_VERSION_OVERRIDE>
          </environmentVariables>
        </configuration>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <!-- The tests export and render presets with the command line. The scripts skip them, and so do not build that. -->
    <profile>
      <id>tests</id>
      <activation>
        <property><name>!maven.test.skip</name></property>
      </activation>
      <dependencies>
        <dependency>
          <groupId>mote</groupId>
          <artifactId>editor-app</artifactId>
          <version>${project.version}</version>
          <scope>test</scope>
        </dependency>
      </dependencies>
    </profile>
  </profiles>
</project>
