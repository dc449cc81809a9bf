# Generated from routes/ and schemas/ by `npm run openapi`.
openapi: 3.1.0
info:
  title: Mazeway
  version: 2.0.0
  description: |-
    Mazes, rolling-ball puzzles and a dungeon game.

    A point is `[row, col]`, counted from 0. Options go in the query or among the fields of the body; both at once with
    different values is an error. Answers come as JSON, text or SVG, by `format` or else by `Accept`; with
    neither, JSON or no body gets JSON, and the rest text. A caller who would have got text gets errors as text too.

    Names, defaults, status codes, `dfs` paths, the ball's tie-break and the dungeon that a seed gives never change. New
    fields, and new values of `code`, `reason`, `fault` and `cause`, may appear.
  license:
    name: MIT
    identifier: MIT
servers:
  - url: /
security: []
tags:
  - name: mazes
    description: Solve, judge and make mazes.
  - name: maps
    description: Store a map once, and ask it for paths and fields.
  - name: ball
    description: Solve, analyse, check and make rolling-ball puzzles.
  - name: dungeon
    description: Play the dungeon game, or watch one.
  - name: operations
    description: For whoever runs the service.
paths:
  /maze/solve:
    post:
      operationId: solveMaze
      tags:
        - mazes
      summary: Find a path through each maze
      description: "No path is an answer, not an error: `found` is false, and `reason` says why."
      parameters:
        - name: start
          in: query
          description: Where the path starts. It takes the place of a mark in the drawing.
          schema:
            type: string
        - name: end
          in: query
          description: Where the path ends. It takes the place of a mark in the drawing.
          schema:
            type: string
        - name: targets
          in: query
          description: Several points in place of `end`. The path is to the cheapest to reach. In a URL or a form, repeat
            targets=0,3.
          schema:
            type: array
            items:
              type: string
        - name: queries
          in: query
          description: Many paths on one map, in place of `start` and `end`. In a URL or a form, repeat queries=0,0:2,2.
          schema:
            type: array
            items:
              type: string
        - name: algorithm
          in: query
          description: "`dfs` backtracks, trying south, east, north and west; `shortest` finds the least cost. Unless set, it is
            `dfs` for the assignment format with no option that needs `shortest`, and otherwise `shortest`."
          schema:
            type: string
            enum:
              - dfs
              - shortest
        - name: diagonal
          in: query
          description: Allow diagonal steps, at √2, where both cells beside the step are open. Off, except for a MovingAI map.
          schema:
            type: boolean
        - name: costs
          in: query
          description: What entering a cell costs, by character; 1 if not named. In a URL or a form, write costs=~:5,^:3.
          schema:
            type: string
        - name: cutCorners
          in: query
          description: A diagonal step needs only one of the two cells beside it open.
          schema:
            type: boolean
        - name: agentSize
          in: query
          description: The walker is a square of this side. A point is its top left cell, whose cost it pays.
          schema:
            type: integer
            minimum: 1
            format: int64
        - name: fewestTurns
          in: query
          description: "Of the least-cost paths, take one with the fewest changes of direction. Default: `false`."
          schema:
            type: boolean
        - name: closest
          in: query
          description: "With no path, also give the way to the reachable cell nearest the end. Default: `false`."
          schema:
            type: boolean
        - name: coords
          in: query
          description: "In the assignment format, whether each point gives its row or its column first. Default: `rowcol`."
          schema:
            type: string
            enum:
              - rowcol
              - colrow
        - name: wallChars
          in: query
          description: "The wall characters of a drawing. All others are then open. In a URL or a form, write # as %23 and + as
            %2B."
          schema:
            type: string
            maxLength: 64
        - name: marks
          in: query
          description: "The characters that mark the start and the end, in that order. In a URL or a form, write # as %23 and + as
            %2B."
          schema:
            type: string
            examples:
              - "23"
        - name: openValues
          in: query
          description: "For a tile map, whose cells are numbers: the open ones. All others are walls."
          schema:
            type: string
        - name: lines
          in: query
          description: The lines of the file that hold the drawing, counted from 1.
          schema:
            type: string
        - name: wallTone
          in: query
          description: "For a picture: which tone its walls have. Unless set, it is judged from the picture."
          schema:
            type: string
            enum:
              - dark
              - light
        - name: path
          in: query
          description: Whether the answer lists every cell. On, unless the answer has over 1,000,000 of them.
          schema:
            type: boolean
        - name: corners
          in: query
          description: "Whether the answer lists the start, each turn and the end. Default: `false`."
          schema:
            type: boolean
        - name: waypoints
          in: query
          description: "Whether the answer lists the path without the cells that a straight line can skip. Default: `false`."
          schema:
            type: boolean
        - name: drawing
          in: query
          description: Whether the answer has the picture. On, unless it has over 1,000,000 cells. Off with `queries`.
          schema:
            type: boolean
        - name: trace
          in: query
          description: "Show how the path was found, for one maze of up to 40,000 cells. Default: `false`."
          schema:
            type: boolean
        - name: seed
          in: query
          description: Ignored, so that a generator's answer can be sent as it is.
          schema:
            type: string
            minLength: 1
            maxLength: 64
        - name: style
          in: query
          description: How walls are drawn. Unless set, `blocks` in an SVG and `thin` in a booklet.
          schema:
            type: string
            enum:
              - blocks
              - thin
        - name: perPage
          in: query
          description: In a booklet, how many puzzles a page has. Unless set, as many as leave room for a pencil.
          schema:
            type: number
            enum:
              - 1
              - 2
              - 4
              - 6
              - 12
        - name: title
          in: query
          description: In a booklet, the heading of each page.
          schema:
            type: string
            minLength: 1
            maxLength: 64
        - name: solved
          in: query
          description: "A generator gives its key too: solved drawings, or `results` in JSON. A booklet has its key unless this is
            off."
          schema:
            type: boolean
        - name: format
          in: query
          description: The format of the answer. `html` is a booklet to print.
          schema:
            type: string
            enum:
              - json
              - text
              - svg
              - png
              - html
      requestBody:
        required: true
        description: The content decides how the body is read, whatever its Content-Type. A form with the same fields works too,
          and so does gzip.
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/SolveMazeRequest"
            example:
              grid:
                - ...
                - .*.
                - ...
              start:
                - 0
                - 0
              end:
                - 2
                - 2
          text/plain:
            schema:
              type: string
              description: The assignment format, a drawn maze, or a MovingAI map.
            example: |
              1

              3 3
              1 1 3 3
              ...
              .*.
              ...
          image/png:
            schema:
              type: string
              format: binary
          image/jpeg:
            schema:
              type: string
              format: binary
          multipart/form-data:
            schema:
              type: object
              properties:
                file:
                  type: string
                  format: binary
                  description: "The assignment format, a drawn maze, a MovingAI map, JSON, or a picture: PNG, JPEG, GIF or BMP."
                scenario:
                  type: string
                  format: binary
                  description: A MovingAI scenario file, whose queries are answered one a line.
              required:
                - file
      responses:
        "200":
          description: >-
            The answer.


            With `format=text` or `Accept: text/plain`: Each maze with its path in letters, or `NO PATH EXISTS`. For
            queries, one cost a line.


            With `format=svg` or `Accept: image/svg+xml`: A picture.


            With `format=png` or `Accept: image/png`: A picture of one maze.


            With `format=html`: A booklet to print, with its key.
          headers:
            Mazeway-Detail:
              description: A lone result's `detail`, if it has one, in any format; percent-encoded.
              schema:
                type: string
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/SolveMazeAnswer"
        "400":
          $ref: "#/components/responses/InvalidInput"
        "406":
          $ref: "#/components/responses/NotAcceptable"
        "408":
          $ref: "#/components/responses/RequestTimeout"
        "413":
          $ref: "#/components/responses/TooLarge"
        "415":
          $ref: "#/components/responses/UnsupportedMediaType"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/Internal"
        "503":
          $ref: "#/components/responses/Unavailable"
  /maze/verify:
    post:
      operationId: verifyMaze
      tags:
        - mazes
      summary: Judge someone else's answer
      description: "Any valid path passes. Only a faulty `input` is an error: any `output` gets a verdict."
      parameters:
        - name: lenient
          in: query
          description: "Judge the paths alone: pass over prompts, echoes and frames, and take any plain wording for no path.
            Default: `false`."
          schema:
            type: boolean
        - name: coords
          in: query
          description: "In the assignment format, whether each point gives its row or its column first. Default: `rowcol`."
          schema:
            type: string
            enum:
              - rowcol
              - colrow
        - name: format
          in: query
          description: The format of the answer.
          schema:
            type: string
            enum:
              - json
              - text
      requestBody:
        required: true
        description: The content decides how the body is read, whatever its Content-Type. A form with the same fields works too,
          and so does gzip.
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/VerifyMazeRequest"
            example:
              input: |
                1

                3 3
                1 1 3 3
                ...
                .*.
                ...
              output: |
                abc
                .*d
                ..e
          multipart/form-data:
            schema:
              type: object
              properties:
                input:
                  type: string
                  format: binary
                  description: The mazes.
                output:
                  type: string
                  format: binary
                  description: What the program printed.
              required:
                - input
                - output
      responses:
        "200":
          description: >-
            The answer.


            With `format=text` or `Accept: text/plain`: A first line such as `PASS 3/3` or `FAIL 2/3`, then a line for
            each case.
          headers:
            Mazeway-Valid:
              description: "`valid`, in any format: true or false."
              schema:
                type: string
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/VerifyMazeAnswer"
        "400":
          $ref: "#/components/responses/InvalidInput"
        "406":
          $ref: "#/components/responses/NotAcceptable"
        "408":
          $ref: "#/components/responses/RequestTimeout"
        "413":
          $ref: "#/components/responses/TooLarge"
        "415":
          $ref: "#/components/responses/UnsupportedMediaType"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/Internal"
        "503":
          $ref: "#/components/responses/Unavailable"
  /roll:
    post:
      operationId: solveRoll
      tags:
        - ball
      summary: Find the shortest way for a ball that rolls until it hits a wall
      description: Among equally short paths, the answer is the first in alphabetical order of its moves.
      parameters:
        - name: rows
          in: query
          description: The height of a board that is not drawn.
          schema:
            type: integer
            minimum: 1
            maximum: 1000000000
        - name: cols
          in: query
          description: The width of a board that is not drawn.
          schema:
            type: integer
            minimum: 1
            maximum: 1000000000
        - name: start
          in: query
          description: Where the ball starts. It takes the place of a mark in the drawing.
          schema:
            type: string
        - name: end
          in: query
          description: Where the ball must get to. It takes the place of a mark in the drawing.
          schema:
            type: string
        - name: walls
          in: query
          description: Points and areas, which may overlap. In a URL or a form, repeat walls=0,3 or walls=1,1:2,4.
          schema:
            type: array
            items:
              type: string
        - name: sand
          in: query
          description: Points and areas where the ball stops on entering. Each cell counts against the limit on items. In a URL or
            a form, repeat sand=0,3 or sand=1,1:2,4.
          schema:
            type: array
            items:
              type: string
        - name: holes
          in: query
          description: Points and areas that the ball may not enter, unless the end catches it first. In a URL or a form, repeat
            holes=0,3 or holes=1,1:2,4.
          schema:
            type: array
            items:
              type: string
        - name: metric
          in: query
          description: "Whether the shortest way has the fewest cells or the fewest rolls. Default: `distance`."
          schema:
            type: string
            enum:
              - distance
              - rolls
        - name: arrival
          in: query
          description: "`stop`: the ball must come to rest on the end. `pass`: the end catches it in passing. Unless set, `pass`
            for an S/F board and otherwise `stop`."
          schema:
            type: string
            enum:
              - stop
              - pass
        - name: edge
          in: query
          description: "`wall`: the rim stops the ball. `drop`: a roll that would leave the board isn't allowed. Default: `wall`."
          schema:
            type: string
            enum:
              - wall
              - drop
        - name: all
          in: query
          description: "Count every shortest path, and list the first `maxSolutions`. Default: `false`."
          schema:
            type: boolean
        - name: maxSolutions
          in: query
          description: "How many shortest paths `all` lists. Default: `100`."
          schema:
            type: integer
            minimum: 0
            maximum: 10000
        - name: pathNumber
          in: query
          description: "Which of the shortest paths is the answer, counted from 1 in alphabetical order of their moves. Only
            solving uses it. Default: `1`."
          schema:
            type: integer
            minimum: 1
            maximum: 10000
        - name: wallChars
          in: query
          description: "The wall characters of a drawing. All others are then open. In a URL or a form, write # as %23 and + as
            %2B."
          schema:
            type: string
            maxLength: 64
        - name: marks
          in: query
          description: "The characters that mark the start and the end, in that order. In a URL or a form, write # as %23 and + as
            %2B."
          schema:
            type: string
            examples:
              - "23"
        - name: openValues
          in: query
          description: "For a tile map, whose cells are numbers: the open ones. All others are walls."
          schema:
            type: string
        - name: lines
          in: query
          description: The lines of the file that hold the drawing, counted from 1.
          schema:
            type: string
        - name: sandChars
          in: query
          description: The characters of sand in a drawing. On a board of `#` with A and B, `~` is too.
          schema:
            type: string
            maxLength: 64
        - name: holeChars
          in: query
          description: The characters of holes in a drawing. On a board of `#` with A and B, `O` is too.
          schema:
            type: string
            maxLength: 64
        - name: path
          in: query
          description: Whether the answer lists every cell. On, unless the answer has over 1,000,000 of them.
          schema:
            type: boolean
        - name: drawing
          in: query
          description: Whether the answer has the picture. On, unless it has over 1,000,000 cells.
          schema:
            type: boolean
        - name: trace
          in: query
          description: "Show the ball on its way, on a board of up to 40,000 cells. Default: `false`."
          schema:
            type: boolean
        - name: seed
          in: query
          description: Ignored, so that a generator's answer can be sent as it is.
          schema:
            type: string
            minLength: 1
            maxLength: 64
        - name: format
          in: query
          description: The format of the answer. `html` is a booklet to print.
          schema:
            type: string
            enum:
              - json
              - text
              - svg
              - html
        - name: perPage
          in: query
          description: In a booklet, how many puzzles a page has. Unless set, as many as leave room for a pencil.
          schema:
            type: number
            enum:
              - 1
              - 2
              - 4
              - 6
              - 12
        - name: title
          in: query
          description: In a booklet, the heading of each page.
          schema:
            type: string
            minLength: 1
            maxLength: 64
        - name: solved
          in: query
          description: "A generator gives its key too: solved drawings, or `results` in JSON. A booklet has its key unless this is
            off."
          schema:
            type: boolean
      requestBody:
        required: true
        description: The content decides how the body is read, whatever its Content-Type. A form with the same fields works too,
          and so does gzip.
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/RollRequest"
            example:
              rows: 4
              cols: 5
              start:
                - 0
                - 0
              end:
                - 3
                - 2
              walls:
                - - 0
                  - 3
          text/plain:
            schema:
              type: string
              description: A drawn board.
            example: |
              A--#-
              -----
              -----
              --B--
          multipart/form-data:
            schema:
              type: object
              properties:
                file:
                  type: string
                  format: binary
                  description: A drawn board or JSON.
              required:
                - file
      responses:
        "200":
          description: >-
            The answer.


            With `format=text` or `Accept: text/plain`: The drawing and the numbered moves, or `NO PATH EXISTS` as the
            first line.


            With `format=svg` or `Accept: image/svg+xml`: A picture.


            With `format=html`: A booklet to print, with its key.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/RollAnswer"
        "400":
          $ref: "#/components/responses/InvalidInput"
        "406":
          $ref: "#/components/responses/NotAcceptable"
        "408":
          $ref: "#/components/responses/RequestTimeout"
        "413":
          $ref: "#/components/responses/TooLarge"
        "415":
          $ref: "#/components/responses/UnsupportedMediaType"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/Internal"
        "503":
          $ref: "#/components/responses/Unavailable"
  /roll/analyze:
    post:
      operationId: analyzeRoll
      tags:
        - ball
      summary: Tell whether a board is a good puzzle
      description: Counts the shortest solutions, and finds the stops from which the end is out of reach.
      parameters:
        - name: rows
          in: query
          description: The height of a board that is not drawn.
          schema:
            type: integer
            minimum: 1
            maximum: 1000000000
        - name: cols
          in: query
          description: The width of a board that is not drawn.
          schema:
            type: integer
            minimum: 1
            maximum: 1000000000
        - name: start
          in: query
          description: Where the ball starts. It takes the place of a mark in the drawing.
          schema:
            type: string
        - name: end
          in: query
          description: Where the ball must get to. It takes the place of a mark in the drawing.
          schema:
            type: string
        - name: walls
          in: query
          description: Points and areas, which may overlap. In a URL or a form, repeat walls=0,3 or walls=1,1:2,4.
          schema:
            type: array
            items:
              type: string
        - name: sand
          in: query
          description: Points and areas where the ball stops on entering. Each cell counts against the limit on items. In a URL or
            a form, repeat sand=0,3 or sand=1,1:2,4.
          schema:
            type: array
            items:
              type: string
        - name: holes
          in: query
          description: Points and areas that the ball may not enter, unless the end catches it first. In a URL or a form, repeat
            holes=0,3 or holes=1,1:2,4.
          schema:
            type: array
            items:
              type: string
        - name: metric
          in: query
          description: "Whether the shortest way has the fewest cells or the fewest rolls. Default: `distance`."
          schema:
            type: string
            enum:
              - distance
              - rolls
        - name: arrival
          in: query
          description: "`stop`: the ball must come to rest on the end. `pass`: the end catches it in passing. Unless set, `pass`
            for an S/F board and otherwise `stop`."
          schema:
            type: string
            enum:
              - stop
              - pass
        - name: edge
          in: query
          description: "`wall`: the rim stops the ball. `drop`: a roll that would leave the board isn't allowed. Default: `wall`."
          schema:
            type: string
            enum:
              - wall
              - drop
        - name: all
          in: query
          description: "Count every shortest path, and list the first `maxSolutions`. Default: `false`."
          schema:
            type: boolean
        - name: maxSolutions
          in: query
          description: "How many shortest paths `all` lists. Default: `100`."
          schema:
            type: integer
            minimum: 0
            maximum: 10000
        - name: pathNumber
          in: query
          description: "Which of the shortest paths is the answer, counted from 1 in alphabetical order of their moves. Only
            solving uses it. Default: `1`."
          schema:
            type: integer
            minimum: 1
            maximum: 10000
        - name: wallChars
          in: query
          description: "The wall characters of a drawing. All others are then open. In a URL or a form, write # as %23 and + as
            %2B."
          schema:
            type: string
            maxLength: 64
        - name: marks
          in: query
          description: "The characters that mark the start and the end, in that order. In a URL or a form, write # as %23 and + as
            %2B."
          schema:
            type: string
            examples:
              - "23"
        - name: openValues
          in: query
          description: "For a tile map, whose cells are numbers: the open ones. All others are walls."
          schema:
            type: string
        - name: lines
          in: query
          description: The lines of the file that hold the drawing, counted from 1.
          schema:
            type: string
        - name: sandChars
          in: query
          description: The characters of sand in a drawing. On a board of `#` with A and B, `~` is too.
          schema:
            type: string
            maxLength: 64
        - name: holeChars
          in: query
          description: The characters of holes in a drawing. On a board of `#` with A and B, `O` is too.
          schema:
            type: string
            maxLength: 64
        - name: path
          in: query
          description: Whether the answer lists every cell. On, unless the answer has over 1,000,000 of them.
          schema:
            type: boolean
        - name: drawing
          in: query
          description: Whether the answer has the picture. On, unless it has over 1,000,000 cells.
          schema:
            type: boolean
        - name: trace
          in: query
          description: "Show the ball on its way, on a board of up to 40,000 cells. Default: `false`."
          schema:
            type: boolean
        - name: seed
          in: query
          description: Ignored, so that a generator's answer can be sent as it is.
          schema:
            type: string
            minLength: 1
            maxLength: 64
        - name: format
          in: query
          description: The format of the answer.
          schema:
            type: string
            enum:
              - json
              - text
              - svg
        - name: maxStuck
          in: query
          description: "How many stuck stops to list. Default: `100`."
          schema:
            type: integer
            minimum: 0
            format: int64
      requestBody:
        required: true
        description: The content decides how the body is read, whatever its Content-Type. A form with the same fields works too,
          and so does gzip.
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/AnalyzeRollRequest"
            example:
              rows: 4
              cols: 5
              start:
                - 0
                - 0
              end:
                - 3
                - 2
              walls:
                - - 0
                  - 3
          text/plain:
            schema:
              type: string
              description: A drawn board.
            example: |
              A--#-
              -----
              -----
              --B--
          multipart/form-data:
            schema:
              type: object
              properties:
                file:
                  type: string
                  format: binary
                  description: A drawn board or JSON.
              required:
                - file
      responses:
        "200":
          description: |-
            The answer.

            With `format=text` or `Accept: text/plain`: The drawing, with stuck stops as `!`, and a summary.

            With `format=svg` or `Accept: image/svg+xml`: A picture.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/AnalyzeRollAnswer"
        "400":
          $ref: "#/components/responses/InvalidInput"
        "406":
          $ref: "#/components/responses/NotAcceptable"
        "408":
          $ref: "#/components/responses/RequestTimeout"
        "413":
          $ref: "#/components/responses/TooLarge"
        "415":
          $ref: "#/components/responses/UnsupportedMediaType"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/Internal"
        "503":
          $ref: "#/components/responses/Unavailable"
  /roll/verify:
    post:
      operationId: verifyRoll
      tags:
        - ball
      summary: Judge a player's moves
      description: Any way to the end passes, and `optimal` says whether it is a shortest one.
      parameters:
        - name: rows
          in: query
          description: The height of a board that is not drawn.
          schema:
            type: integer
            minimum: 1
            maximum: 1000000000
        - name: cols
          in: query
          description: The width of a board that is not drawn.
          schema:
            type: integer
            minimum: 1
            maximum: 1000000000
        - name: start
          in: query
          description: Where the ball starts. It takes the place of a mark in the drawing.
          schema:
            type: string
        - name: end
          in: query
          description: Where the ball must get to. It takes the place of a mark in the drawing.
          schema:
            type: string
        - name: walls
          in: query
          description: Points and areas, which may overlap. In a URL or a form, repeat walls=0,3 or walls=1,1:2,4.
          schema:
            type: array
            items:
              type: string
        - name: sand
          in: query
          description: Points and areas where the ball stops on entering. Each cell counts against the limit on items. In a URL or
            a form, repeat sand=0,3 or sand=1,1:2,4.
          schema:
            type: array
            items:
              type: string
        - name: holes
          in: query
          description: Points and areas that the ball may not enter, unless the end catches it first. In a URL or a form, repeat
            holes=0,3 or holes=1,1:2,4.
          schema:
            type: array
            items:
              type: string
        - name: metric
          in: query
          description: "Whether the shortest way has the fewest cells or the fewest rolls. Default: `distance`."
          schema:
            type: string
            enum:
              - distance
              - rolls
        - name: arrival
          in: query
          description: "`stop`: the ball must come to rest on the end. `pass`: the end catches it in passing. Unless set, `pass`
            for an S/F board and otherwise `stop`."
          schema:
            type: string
            enum:
              - stop
              - pass
        - name: edge
          in: query
          description: "`wall`: the rim stops the ball. `drop`: a roll that would leave the board isn't allowed. Default: `wall`."
          schema:
            type: string
            enum:
              - wall
              - drop
        - name: all
          in: query
          description: "Count every shortest path, and list the first `maxSolutions`. Default: `false`."
          schema:
            type: boolean
        - name: maxSolutions
          in: query
          description: "How many shortest paths `all` lists. Default: `100`."
          schema:
            type: integer
            minimum: 0
            maximum: 10000
        - name: pathNumber
          in: query
          description: "Which of the shortest paths is the answer, counted from 1 in alphabetical order of their moves. Only
            solving uses it. Default: `1`."
          schema:
            type: integer
            minimum: 1
            maximum: 10000
        - name: wallChars
          in: query
          description: "The wall characters of a drawing. All others are then open. In a URL or a form, write # as %23 and + as
            %2B."
          schema:
            type: string
            maxLength: 64
        - name: marks
          in: query
          description: "The characters that mark the start and the end, in that order. In a URL or a form, write # as %23 and + as
            %2B."
          schema:
            type: string
            examples:
              - "23"
        - name: openValues
          in: query
          description: "For a tile map, whose cells are numbers: the open ones. All others are walls."
          schema:
            type: string
        - name: lines
          in: query
          description: The lines of the file that hold the drawing, counted from 1.
          schema:
            type: string
        - name: sandChars
          in: query
          description: The characters of sand in a drawing. On a board of `#` with A and B, `~` is too.
          schema:
            type: string
            maxLength: 64
        - name: holeChars
          in: query
          description: The characters of holes in a drawing. On a board of `#` with A and B, `O` is too.
          schema:
            type: string
            maxLength: 64
        - name: path
          in: query
          description: Whether the answer lists every cell. On, unless the answer has over 1,000,000 of them.
          schema:
            type: boolean
        - name: drawing
          in: query
          description: Whether the answer has the picture. On, unless it has over 1,000,000 cells.
          schema:
            type: boolean
        - name: trace
          in: query
          description: "Show the ball on its way, on a board of up to 40,000 cells. Default: `false`."
          schema:
            type: boolean
        - name: seed
          in: query
          description: Ignored, so that a generator's answer can be sent as it is.
          schema:
            type: string
            minLength: 1
            maxLength: 64
        - name: format
          in: query
          description: The format of the answer.
          schema:
            type: string
            enum:
              - json
              - text
        - name: moves
          in: query
          description: "The moves: words, arrows, RDLU or NSEW; or those of an answer from the solver, as JSON or as text."
          schema:
            type: string
      requestBody:
        required: true
        description: The content decides how the body is read, whatever its Content-Type. A form with the same fields works too,
          and so does gzip.
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/VerifyRollRequest"
            example:
              rows: 4
              cols: 5
              start:
                - 0
                - 0
              end:
                - 3
                - 2
              walls:
                - - 0
                  - 3
              moves: RD
          text/plain:
            schema:
              type: string
              description: A drawn board, with `moves` in the query; or a form, as here.
            example: rows=4&cols=5&start=0,0&end=3,2&walls=0,3&moves=RD
          multipart/form-data:
            schema:
              type: object
              properties:
                file:
                  type: string
                  format: binary
                  description: A drawn board or JSON.
                moves:
                  type: string
                  description: "The moves: words, arrows, RDLU or NSEW; or those of an answer from the solver, as JSON or as text."
                  examples:
                    - RD
              required:
                - file
                - moves
      responses:
        "200":
          description: |-
            The answer.

            With `format=text` or `Accept: text/plain`: One line, which begins with `PASS` or `FAIL`.
          headers:
            Mazeway-Valid:
              description: "`valid`, in any format: true or false."
              schema:
                type: string
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/VerifyRollAnswer"
        "400":
          $ref: "#/components/responses/InvalidInput"
        "406":
          $ref: "#/components/responses/NotAcceptable"
        "408":
          $ref: "#/components/responses/RequestTimeout"
        "413":
          $ref: "#/components/responses/TooLarge"
        "415":
          $ref: "#/components/responses/UnsupportedMediaType"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/Internal"
        "503":
          $ref: "#/components/responses/Unavailable"
  /maze/generate:
    post:
      operationId: generateMaze
      tags:
        - mazes
      summary: Make mazes
      description: The answer goes into /maze/solve unchanged, as text or as JSON.
      parameters:
        - name: rows
          in: query
          description: The height in characters, even or odd. 21 unless set.
          schema:
            type: integer
            minimum: 1
            format: int64
        - name: cols
          in: query
          description: The width in characters, even or odd. 21 unless set.
          schema:
            type: integer
            minimum: 1
            format: int64
        - name: algorithm
          in: query
          description: How the maze is carved. `backtracker` unless set.
          schema:
            type: string
            enum:
              - backtracker
              - kruskal
              - prim
              - wilson
              - caves
        - name: loopPercent
          in: query
          description: The share of inner walls to knock out. With none, there is exactly one route, except for `caves`.
          schema:
            type: number
            minimum: 0
            maximum: 100
        - name: placeEnds
          in: query
          description: Where the start and the finish are. `corners` unless set.
          schema:
            type: string
            enum:
              - corners
              - random
        - name: count
          in: query
          description: How many mazes to make. Unless set, 1, or 20 for a suite.
          schema:
            type: integer
            minimum: 1
            format: int64
        - name: unsolvable
          in: query
          description: How many of them have no path. None unless set.
          schema:
            type: integer
            minimum: 0
            format: int64
        - name: difficulty
          in: query
          description: Choose from many mazes, by the steps of the solution and the wrong turns beside it.
          schema:
            type: string
            enum:
              - easy
              - hard
              - rising
        - name: suite
          in: query
          description: "Make a test set that fails every known wrong program. It chooses its own mazes, and `count` is 20 or more.
            Default: `false`."
          schema:
            type: boolean
        - name: style
          in: query
          description: How walls are drawn. Unless set, `blocks` in an SVG and `thin` in a booklet.
          schema:
            type: string
            enum:
              - blocks
              - thin
        - name: perPage
          in: query
          description: In a booklet, how many puzzles a page has. Unless set, as many as leave room for a pencil.
          schema:
            type: number
            enum:
              - 1
              - 2
              - 4
              - 6
              - 12
        - name: title
          in: query
          description: In a booklet, the heading of each page.
          schema:
            type: string
            minLength: 1
            maxLength: 64
        - name: solved
          in: query
          description: "A generator gives its key too: solved drawings, or `results` in JSON. A booklet has its key unless this is
            off."
          schema:
            type: boolean
        - name: seed
          in: query
          description: The same seed and settings give the same mazes. Random unless set.
          schema:
            type: string
            minLength: 1
            maxLength: 64
        - name: format
          in: query
          description: The format of the answer. `html` is a booklet to print.
          schema:
            type: string
            enum:
              - json
              - text
              - svg
              - html
      requestBody:
        required: false
        description: The content decides how the body is read, whatever its Content-Type. A form with the same fields works too,
          and so does gzip.
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/GenerateMazeRequest"
            example:
              rows: 11
              cols: 21
              seed: "7"
      responses:
        "200":
          description: >-
            The answer.


            With `format=text` or `Accept: text/plain`: The assignment format. With `solved`, each maze with its path in
            letters.


            With `format=svg` or `Accept: image/svg+xml`: A picture.


            With `format=html`: A booklet to print, with its key.
          headers:
            Mazeway-Seed:
              description: The seed, percent-encoded.
              schema:
                type: string
            Mazeway-Detail:
              description: A sentence that gives `repeats`, if there are any, in any format; percent-encoded.
              schema:
                type: string
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GenerateMazeAnswer"
        "400":
          $ref: "#/components/responses/InvalidInput"
        "406":
          $ref: "#/components/responses/NotAcceptable"
        "408":
          $ref: "#/components/responses/RequestTimeout"
        "413":
          $ref: "#/components/responses/TooLarge"
        "415":
          $ref: "#/components/responses/UnsupportedMediaType"
        "422":
          $ref: "#/components/responses/Unprocessable"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/Internal"
        "503":
          $ref: "#/components/responses/Unavailable"
  /roll/generate:
    post:
      operationId: generateRoll
      tags:
        - ball
      summary: Make a puzzle
      description: Searches for a board with a bounded effort.
      parameters:
        - name: rows
          in: query
          description: "The height. Default: `10`."
          schema:
            type: integer
            minimum: 1
            format: int64
        - name: cols
          in: query
          description: "The width. Default: `10`."
          schema:
            type: integer
            minimum: 1
            format: int64
        - name: minRolls
          in: query
          description: The shortest solution takes at least this many rolls. Unless set, 6, or `maxRolls` if that is less.
          schema:
            type: integer
            minimum: 1
            format: int64
        - name: maxRolls
          in: query
          description: The shortest solution takes at most this many rolls.
          schema:
            type: integer
            minimum: 1
            format: int64
        - name: sandCount
          in: query
          description: "How many cells of sand, which stops the ball. Default: `0`."
          schema:
            type: integer
            minimum: 0
            format: int64
        - name: holeCount
          in: query
          description: "How many holes. Default: `0`."
          schema:
            type: integer
            minimum: 0
            format: int64
        - name: unique
          in: query
          description: "Exactly one solution has the fewest rolls. Default: `true`."
          schema:
            type: boolean
        - name: fair
          in: query
          description: "The end can be reached from every stop. Default: `false`."
          schema:
            type: boolean
        - name: arrival
          in: query
          description: "`stop`: the ball must come to rest on the end. `pass`: the end catches it in passing. Default: `stop`."
          schema:
            type: string
            enum:
              - stop
              - pass
        - name: edge
          in: query
          description: "`wall`: the rim stops the ball. `drop`: a roll that would leave the board isn't allowed. Default: `wall`."
          schema:
            type: string
            enum:
              - wall
              - drop
        - name: seed
          in: query
          description: The same seed and settings give the same result. Random unless set.
          schema:
            type: string
            minLength: 1
            maxLength: 64
        - name: perPage
          in: query
          description: In a booklet, how many puzzles a page has. Unless set, as many as leave room for a pencil.
          schema:
            type: number
            enum:
              - 1
              - 2
              - 4
              - 6
              - 12
        - name: title
          in: query
          description: In a booklet, the heading of each page.
          schema:
            type: string
            minLength: 1
            maxLength: 64
        - name: solved
          in: query
          description: "A generator gives its key too: solved drawings, or `results` in JSON. A booklet has its key unless this is
            off."
          schema:
            type: boolean
        - name: format
          in: query
          description: The format of the answer. `html` is a booklet to print.
          schema:
            type: string
            enum:
              - json
              - text
              - svg
              - html
      requestBody:
        required: false
        description: The content decides how the body is read, whatever its Content-Type. A form with the same fields works too,
          and so does gzip.
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/GenerateRollRequest"
            example:
              rows: 12
              cols: 12
              minRolls: 15
              fair: true
              seed: "7"
      responses:
        "200":
          description: |-
            The answer.

            With `format=text` or `Accept: text/plain`: The drawn board, to be solved under the same rules.

            With `format=svg` or `Accept: image/svg+xml`: A picture.

            With `format=html`: A booklet to print, with its key.
          headers:
            Mazeway-Seed:
              description: The seed, percent-encoded.
              schema:
                type: string
            Mazeway-Rules:
              description: The rules to solve it under, as a query for /roll. A drawn board does not carry them.
              schema:
                type: string
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GenerateRollAnswer"
        "400":
          $ref: "#/components/responses/InvalidInput"
        "406":
          $ref: "#/components/responses/NotAcceptable"
        "408":
          $ref: "#/components/responses/RequestTimeout"
        "413":
          $ref: "#/components/responses/TooLarge"
        "415":
          $ref: "#/components/responses/UnsupportedMediaType"
        "422":
          $ref: "#/components/responses/Unprocessable"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/Internal"
        "503":
          $ref: "#/components/responses/Unavailable"
  /roll/pack:
    post:
      operationId: generatePack
      tags:
        - ball
      summary: Make a pack of puzzles
      description: They all differ. Their rolls rise evenly from `minRolls` to `maxRolls`, and repeat where that range is narrow.
      parameters:
        - name: count
          in: query
          description: "How many puzzles. Default: `10`."
          schema:
            type: integer
            minimum: 1
            maximum: 1000
        - name: rows
          in: query
          description: "The height. Default: `10`."
          schema:
            type: integer
            minimum: 1
            format: int64
        - name: cols
          in: query
          description: "The width. Default: `10`."
          schema:
            type: integer
            minimum: 1
            format: int64
        - name: minRolls
          in: query
          description: The rolls that the first puzzle takes. Unless set, 3, or `maxRolls` if that is less.
          schema:
            type: integer
            minimum: 1
            format: int64
        - name: maxRolls
          in: query
          description: The rolls that the last puzzle takes. Unless set, 9 more than the first.
          schema:
            type: integer
            minimum: 1
            format: int64
        - name: sandCount
          in: query
          description: "How many cells of sand, which stops the ball. Default: `0`."
          schema:
            type: integer
            minimum: 0
            format: int64
        - name: holeCount
          in: query
          description: "How many holes. Default: `0`."
          schema:
            type: integer
            minimum: 0
            format: int64
        - name: unique
          in: query
          description: "Exactly one solution has the fewest rolls. Default: `true`."
          schema:
            type: boolean
        - name: fair
          in: query
          description: "The end can be reached from every stop. Default: `false`."
          schema:
            type: boolean
        - name: arrival
          in: query
          description: "`stop`: the ball must come to rest on the end. `pass`: the end catches it in passing. Default: `stop`."
          schema:
            type: string
            enum:
              - stop
              - pass
        - name: edge
          in: query
          description: "`wall`: the rim stops the ball. `drop`: a roll that would leave the board isn't allowed. Default: `wall`."
          schema:
            type: string
            enum:
              - wall
              - drop
        - name: seed
          in: query
          description: The same seed and settings give the same result. Random unless set.
          schema:
            type: string
            minLength: 1
            maxLength: 64
        - name: perPage
          in: query
          description: In a booklet, how many puzzles a page has. Unless set, as many as leave room for a pencil.
          schema:
            type: number
            enum:
              - 1
              - 2
              - 4
              - 6
              - 12
        - name: title
          in: query
          description: In a booklet, the heading of each page.
          schema:
            type: string
            minLength: 1
            maxLength: 64
        - name: solved
          in: query
          description: "A generator gives its key too: solved drawings, or `results` in JSON. A booklet has its key unless this is
            off."
          schema:
            type: boolean
        - name: format
          in: query
          description: The format of the answer. `html` is a booklet to print.
          schema:
            type: string
            enum:
              - json
              - text
              - svg
              - html
      requestBody:
        required: false
        description: The content decides how the body is read, whatever its Content-Type. A form with the same fields works too,
          and so does gzip.
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/GeneratePackRequest"
            example:
              count: 6
              minRolls: 3
              maxRolls: 8
              seed: "7"
      responses:
        "200":
          description: |-
            The answer.

            With `format=text` or `Accept: text/plain`: Each drawn board, below its number and its rolls.

            With `format=svg` or `Accept: image/svg+xml`: A picture.

            With `format=html`: A booklet to print, with its key.
          headers:
            Mazeway-Seed:
              description: The seed, percent-encoded.
              schema:
                type: string
            Mazeway-Rules:
              description: The rules to solve it under, as a query for /roll. A drawn board does not carry them.
              schema:
                type: string
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GeneratePackAnswer"
        "400":
          $ref: "#/components/responses/InvalidInput"
        "406":
          $ref: "#/components/responses/NotAcceptable"
        "408":
          $ref: "#/components/responses/RequestTimeout"
        "413":
          $ref: "#/components/responses/TooLarge"
        "415":
          $ref: "#/components/responses/UnsupportedMediaType"
        "422":
          $ref: "#/components/responses/Unprocessable"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/Internal"
        "503":
          $ref: "#/components/responses/Unavailable"
  /maps:
    post:
      operationId: createMap
      tags:
        - maps
      summary: Store a map
      description: It takes one map in any format that /maze/solve reads, and needs no ends. A stored map never changes.
      parameters:
        - name: wallChars
          in: query
          description: "The wall characters of a drawing. All others are then open. In a URL or a form, write # as %23 and + as
            %2B."
          schema:
            type: string
            maxLength: 64
        - name: marks
          in: query
          description: "The characters that mark the start and the end, in that order. In a URL or a form, write # as %23 and + as
            %2B."
          schema:
            type: string
            examples:
              - "23"
        - name: openValues
          in: query
          description: "For a tile map, whose cells are numbers: the open ones. All others are walls."
          schema:
            type: string
        - name: lines
          in: query
          description: The lines of the file that hold the drawing, counted from 1.
          schema:
            type: string
        - name: wallTone
          in: query
          description: "For a picture: which tone its walls have. Unless set, it is judged from the picture."
          schema:
            type: string
            enum:
              - dark
              - light
        - name: costs
          in: query
          description: What entering a cell costs, by character; 1 if not named. In a URL or a form, write costs=~:5,^:3.
          schema:
            type: string
        - name: diagonal
          in: query
          description: Allow diagonal steps, at √2, where both cells beside the step are open. Off, except for a MovingAI map.
          schema:
            type: boolean
        - name: cutCorners
          in: query
          description: A diagonal step needs only one of the two cells beside it open.
          schema:
            type: boolean
        - name: agentSize
          in: query
          description: The walker is a square of this side. A point is its top left cell, whose cost it pays.
          schema:
            type: integer
            minimum: 1
            format: int64
        - name: coords
          in: query
          description: "In the assignment format, whether each point gives its row or its column first. Default: `rowcol`."
          schema:
            type: string
            enum:
              - rowcol
              - colrow
        - name: start
          in: query
          description: Where the path starts. It takes the place of a mark in the drawing.
          schema:
            type: string
        - name: end
          in: query
          description: Where the path ends. It takes the place of a mark in the drawing.
          schema:
            type: string
        - name: seed
          in: query
          description: Ignored, so that a generator's answer can be sent as it is.
          schema:
            type: string
            minLength: 1
            maxLength: 64
        - name: format
          in: query
          description: The format of the answer.
          schema:
            type: string
            enum:
              - json
              - text
      requestBody:
        required: true
        description: The content decides how the body is read, whatever its Content-Type. A form with the same fields works too,
          and so does gzip.
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/CreateMapRequest"
            example:
              grid:
                - ...
                - .#.
                - ...
              diagonal: true
          text/plain:
            schema:
              type: string
              description: A drawn map, a MovingAI map, or one maze in the assignment format.
            example: |
              ...
              .#.
              ...
          image/png:
            schema:
              type: string
              format: binary
          image/jpeg:
            schema:
              type: string
              format: binary
          multipart/form-data:
            schema:
              type: object
              properties:
                file:
                  type: string
                  format: binary
                  description: The map.
              required:
                - file
      responses:
        "201":
          description: |-
            The answer.

            With `format=text` or `Accept: text/plain`: `id: ` and the id, and then the size and the expiry.
          headers:
            Location:
              description: The map's path.
              schema:
                type: string
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/StoredMap"
        "400":
          $ref: "#/components/responses/InvalidInput"
        "406":
          $ref: "#/components/responses/NotAcceptable"
        "408":
          $ref: "#/components/responses/RequestTimeout"
        "413":
          $ref: "#/components/responses/TooLarge"
        "415":
          $ref: "#/components/responses/UnsupportedMediaType"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/Internal"
        "503":
          $ref: "#/components/responses/Unavailable"
  /maps/{id}/solve:
    post:
      operationId: solveOnMap
      tags:
        - maps
      summary: Find paths on a stored map
      description: As /maze/solve with `shortest`. Costs are always least; which of several equal paths comes back may vary.
      parameters:
        - name: id
          in: path
          required: true
          description: The id of the game or the map, and the only key to it.
          schema:
            type: string
        - name: start
          in: query
          description: Where the path starts. It takes the place of a mark in the drawing.
          schema:
            type: string
        - name: end
          in: query
          description: Where the path ends. It takes the place of a mark in the drawing.
          schema:
            type: string
        - name: targets
          in: query
          description: Several points in place of `end`. The path is to the cheapest to reach. In a URL or a form, repeat
            targets=0,3.
          schema:
            type: array
            items:
              type: string
        - name: queries
          in: query
          description: Many paths on one map, in place of `start` and `end`. In a URL or a form, repeat queries=0,0:2,2.
          schema:
            type: array
            items:
              type: string
        - name: block
          in: query
          description: Cells that are walls, for this request only. In a URL or a form, repeat block=0,3.
          schema:
            type: array
            items:
              type: string
        - name: open
          in: query
          description: Cells that are ground of cost 1, for this request only. In a URL or a form, repeat open=0,3.
          schema:
            type: array
            items:
              type: string
        - name: algorithm
          in: query
          description: On a stored map there is only `shortest`.
          schema:
            type: string
            enum:
              - shortest
        - name: closest
          in: query
          description: "With no path, also give the way to the reachable cell nearest the end. Default: `false`."
          schema:
            type: boolean
        - name: fewestTurns
          in: query
          description: "Of the least-cost paths, take one with the fewest changes of direction. Default: `false`."
          schema:
            type: boolean
        - name: path
          in: query
          description: Whether the answer lists every cell. On, unless the answer has over 1,000,000 of them.
          schema:
            type: boolean
        - name: corners
          in: query
          description: "Whether the answer lists the start, each turn and the end. Default: `false`."
          schema:
            type: boolean
        - name: waypoints
          in: query
          description: "Whether the answer lists the path without the cells that a straight line can skip. Default: `false`."
          schema:
            type: boolean
        - name: drawing
          in: query
          description: "Whether the answer has the picture. Without it, text is one cost a line. Default: `false`."
          schema:
            type: boolean
        - name: style
          in: query
          description: How walls are drawn. Unless set, `blocks` in an SVG and `thin` in a booklet.
          schema:
            type: string
            enum:
              - blocks
              - thin
        - name: format
          in: query
          description: The format of the answer.
          schema:
            type: string
            enum:
              - json
              - text
              - svg
              - png
      requestBody:
        required: false
        description: The content decides how the body is read, whatever its Content-Type. A form with the same fields works too,
          and so does gzip.
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/SolveOnMapRequest"
            example:
              start:
                - 0
                - 0
              end:
                - 2
                - 2
              block:
                - - 0
                  - 1
          multipart/form-data:
            schema:
              type: object
              properties:
                scenario:
                  type: string
                  format: binary
                  description: A MovingAI scenario file.
              required: []
      responses:
        "200":
          description: >-
            The answer.


            With `format=text` or `Accept: text/plain`: One cost a line, or `NO PATH EXISTS`; with `drawing`, the path
            in letters.


            With `format=svg` or `Accept: image/svg+xml`: A picture.


            With `format=png` or `Accept: image/png`: A picture of one maze.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/SolveMazeAnswer"
        "400":
          $ref: "#/components/responses/InvalidInput"
        "404":
          $ref: "#/components/responses/NotFound"
        "406":
          $ref: "#/components/responses/NotAcceptable"
        "408":
          $ref: "#/components/responses/RequestTimeout"
        "413":
          $ref: "#/components/responses/TooLarge"
        "415":
          $ref: "#/components/responses/UnsupportedMediaType"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/Internal"
        "503":
          $ref: "#/components/responses/Unavailable"
  /maps/{id}/field:
    post:
      operationId: fieldOnMap
      tags:
        - maps
      summary: Find the least cost between every cell and the nearest of some points
      description: A point on a wall reaches nothing.
      parameters:
        - name: id
          in: path
          required: true
          description: The id of the game or the map, and the only key to it.
          schema:
            type: string
        - name: to
          in: query
          description: "One point or more. Costs are of getting to the nearest: a flow field. In a URL or a form, repeat to=0,3."
          schema:
            type: array
            items:
              type: string
        - name: from
          in: query
          description: "In place of `to`. Costs are of getting from the nearest: a unit's range. In a URL or a form, repeat
            from=0,3."
          schema:
            type: array
            items:
              type: string
        - name: maxCost
          in: query
          description: Cells that cost more are not reached.
          schema:
            type: number
            minimum: 0
        - name: block
          in: query
          description: Cells that are walls, for this request only. In a URL or a form, repeat block=0,3.
          schema:
            type: array
            items:
              type: string
        - name: open
          in: query
          description: Cells that are ground of cost 1, for this request only. In a URL or a form, repeat open=0,3.
          schema:
            type: array
            items:
              type: string
        - name: format
          in: query
          description: The format of the answer.
          schema:
            type: string
            enum:
              - json
              - text
              - svg
      requestBody:
        required: false
        description: The content decides how the body is read, whatever its Content-Type. A form with the same fields works too,
          and so does gzip.
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/FieldRequest"
            example:
              to:
                - - 2
                  - 2
              maxCost: 3
      responses:
        "200":
          description: |-
            The answer.

            With `format=text` or `Accept: text/plain`: The arrows.

            With `format=svg` or `Accept: image/svg+xml`: A picture.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Field"
        "400":
          $ref: "#/components/responses/InvalidInput"
        "404":
          $ref: "#/components/responses/NotFound"
        "406":
          $ref: "#/components/responses/NotAcceptable"
        "408":
          $ref: "#/components/responses/RequestTimeout"
        "413":
          $ref: "#/components/responses/TooLarge"
        "415":
          $ref: "#/components/responses/UnsupportedMediaType"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/Internal"
        "503":
          $ref: "#/components/responses/Unavailable"
  /maps/{id}:
    get:
      operationId: getStoredMap
      tags:
        - maps
      summary: Look at a stored map
      description: It counts as a use, and so keeps the map.
      parameters:
        - name: id
          in: path
          required: true
          description: The id of the game or the map, and the only key to it.
          schema:
            type: string
        - name: format
          in: query
          description: The format of the answer.
          schema:
            type: string
            enum:
              - json
              - text
      responses:
        "200":
          description: |-
            The answer.

            With `format=text` or `Accept: text/plain`: `id: ` and the id, and then the size and the expiry.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/StoredMap"
        "400":
          $ref: "#/components/responses/InvalidInput"
        "404":
          $ref: "#/components/responses/NotFound"
        "406":
          $ref: "#/components/responses/NotAcceptable"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/Internal"
        "503":
          $ref: "#/components/responses/Unavailable"
    delete:
      operationId: deleteMap
      tags:
        - maps
      summary: Delete a stored map
      description: Its id is 404 from then on, on every instance.
      parameters:
        - name: id
          in: path
          required: true
          description: The id of the game or the map, and the only key to it.
          schema:
            type: string
        - name: format
          in: query
          description: The format of the answer.
          schema:
            type: string
            enum:
              - json
              - text
              - svg
      responses:
        "204":
          description: Done.
        "400":
          $ref: "#/components/responses/InvalidInput"
        "404":
          $ref: "#/components/responses/NotFound"
        "406":
          $ref: "#/components/responses/NotAcceptable"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/Internal"
        "503":
          $ref: "#/components/responses/Unavailable"
  /sessions:
    post:
      operationId: createSession
      tags:
        - dungeon
      summary: Start a game
      description: "As text, the first line is `id: ` and the id, a later one links to a page for watchers, and the last is
        the curl line for a first move."
      parameters:
        - name: name
          in: query
          description: "The player's name. Default: `Player`."
          schema:
            type: string
            minLength: 1
            maxLength: 64
        - name: rows
          in: query
          description: "The height. `rows` and `cols` must add up to at least 7. Default: `6`."
          schema:
            type: integer
            minimum: 1
            maximum: 200
        - name: cols
          in: query
          description: "The width. Default: `8`."
          schema:
            type: integer
            minimum: 1
            maximum: 200
        - name: wrapping
          in: query
          description: "Passages may cross the rim, along a side of 3 or more. Default: `false`."
          schema:
            type: boolean
        - name: interconnectivity
          in: query
          description: "How many passages to add to the spanning tree. Default: `0`."
          schema:
            type: integer
            minimum: 0
            format: int64
        - name: treasurePercent
          in: query
          description: "The share of caves that hold treasure, rounded up to whole caves. Default: `20`."
          schema:
            type: number
            minimum: 0
            maximum: 100
        - name: monsters
          in: query
          description: "How many monsters to hunt. One guards the end cave. Default: `0`."
          schema:
            type: integer
            minimum: 0
            format: int64
        - name: mode
          in: query
          description: "`quest` ends at the end cave; `explore` goes on until the player quits. Default: `quest`."
          schema:
            type: string
            enum:
              - quest
              - explore
        - name: fog
          in: query
          description: "Show only the places visited. Default: `false`."
          schema:
            type: boolean
        - name: seed
          in: query
          description: The same seed and settings give the same dungeon. Random unless set.
          schema:
            type: string
            minLength: 1
            maxLength: 64
        - name: drawing
          in: query
          description: "Whether the answer has the picture. Default: `true`."
          schema:
            type: boolean
        - name: format
          in: query
          description: The format of the answer.
          schema:
            type: string
            enum:
              - json
              - text
              - svg
      requestBody:
        required: false
        description: The content decides how the body is read, whatever its Content-Type. A form with the same fields works too,
          and so does gzip.
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/CreateSessionRequest"
            example:
              name: Ada
              rows: 4
              cols: 5
              wrapping: true
              interconnectivity: 4
              monsters: 1
              seed: "7"
      responses:
        "201":
          description: >-
            The answer.


            With `format=text` or `Accept: text/plain`: The map and its key, what happened, the score and the possible
            moves.


            With `format=svg` or `Accept: image/svg+xml`: A picture.
          headers:
            Location:
              description: The game's path.
              schema:
                type: string
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GameState"
        "400":
          $ref: "#/components/responses/InvalidInput"
        "406":
          $ref: "#/components/responses/NotAcceptable"
        "408":
          $ref: "#/components/responses/RequestTimeout"
        "413":
          $ref: "#/components/responses/TooLarge"
        "415":
          $ref: "#/components/responses/UnsupportedMediaType"
        "422":
          $ref: "#/components/responses/Unprocessable"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/Internal"
        "503":
          $ref: "#/components/responses/Unavailable"
  /sessions/{id}/move:
    post:
      operationId: movePlayer
      tags:
        - dungeon
      summary: Make a move, or several
      description: Moves on one game apply one at a time, and none that got a 200 is lost.
      parameters:
        - name: id
          in: path
          required: true
          description: The id of the game or the map, and the only key to it.
          schema:
            type: string
        - name: direction
          in: query
          description: One move.
          schema:
            $ref: "#/components/schemas/Direction"
        - name: directions
          in: query
          description: Several moves. They stop where the game ends; if one is blocked, none is made.
          schema:
            type: string
        - name: turn
          in: query
          description: Act only if the game is at this turn. It makes the request safe to send again.
          schema:
            type: integer
            minimum: 0
            format: int64
        - name: drawing
          in: query
          description: "Whether the answer has the picture. Default: `true`."
          schema:
            type: boolean
        - name: format
          in: query
          description: The format of the answer.
          schema:
            type: string
            enum:
              - json
              - text
              - svg
      requestBody:
        required: false
        description: The content decides how the body is read, whatever its Content-Type. A form with the same fields works too,
          and so does gzip.
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/MoveRequest"
            example:
              direction: W
          text/plain:
            schema:
              type: string
              description: A move, or several with commas between.
            example: W
      responses:
        "200":
          description: >-
            The answer.


            With `format=text` or `Accept: text/plain`: The map and its key, what happened, the score and the possible
            moves.


            With `format=svg` or `Accept: image/svg+xml`: A picture.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GameState"
        "400":
          $ref: "#/components/responses/InvalidInput"
        "404":
          $ref: "#/components/responses/NotFound"
        "406":
          $ref: "#/components/responses/NotAcceptable"
        "408":
          $ref: "#/components/responses/RequestTimeout"
        "409":
          $ref: "#/components/responses/Conflict"
        "413":
          $ref: "#/components/responses/TooLarge"
        "415":
          $ref: "#/components/responses/UnsupportedMediaType"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/Internal"
        "503":
          $ref: "#/components/responses/Unavailable"
  /sessions/{id}/shoot:
    post:
      operationId: shootArrow
      tags:
        - dungeon
      summary: Shoot an arrow
      description: It takes a turn and an arrow. The arrow follows a tunnel's bends, flies straight through a cave or else
        drops there, and hits only in the cave at exactly that distance. Races and retries are as for moves.
      parameters:
        - name: id
          in: path
          required: true
          description: The id of the game or the map, and the only key to it.
          schema:
            type: string
        - name: direction
          in: query
          description: The passage to shoot along.
          schema:
            $ref: "#/components/schemas/Heading"
        - name: distance
          in: query
          description: "The cave to hit: 1 is the next one that way. Tunnels don't count. Default: `1`."
          schema:
            type: integer
            minimum: 1
            maximum: 5
        - name: turn
          in: query
          description: Act only if the game is at this turn. It makes the request safe to send again.
          schema:
            type: integer
            minimum: 0
            format: int64
        - name: drawing
          in: query
          description: "Whether the answer has the picture. Default: `true`."
          schema:
            type: boolean
        - name: format
          in: query
          description: The format of the answer.
          schema:
            type: string
            enum:
              - json
              - text
              - svg
      requestBody:
        required: false
        description: The content decides how the body is read, whatever its Content-Type. A form with the same fields works too,
          and so does gzip.
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/ShootRequest"
            example:
              direction: W
              distance: 2
          text/plain:
            schema:
              type: string
              description: The direction, and then the distance.
            example: W2
      responses:
        "200":
          description: >-
            The answer.


            With `format=text` or `Accept: text/plain`: The map and its key, what happened, the score and the possible
            moves.


            With `format=svg` or `Accept: image/svg+xml`: A picture.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GameState"
        "400":
          $ref: "#/components/responses/InvalidInput"
        "404":
          $ref: "#/components/responses/NotFound"
        "406":
          $ref: "#/components/responses/NotAcceptable"
        "408":
          $ref: "#/components/responses/RequestTimeout"
        "409":
          $ref: "#/components/responses/Conflict"
        "413":
          $ref: "#/components/responses/TooLarge"
        "415":
          $ref: "#/components/responses/UnsupportedMediaType"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/Internal"
        "503":
          $ref: "#/components/responses/Unavailable"
  /sessions/{id}:
    get:
      operationId: getSession
      tags:
        - dungeon
      summary: Look at a game
      description: Looking doesn't put off its expiry.
      parameters:
        - name: id
          in: path
          required: true
          description: The id of the game or the map, and the only key to it.
          schema:
            type: string
        - name: drawing
          in: query
          description: "Whether the answer has the picture. Default: `true`."
          schema:
            type: boolean
        - name: format
          in: query
          description: The format of the answer.
          schema:
            type: string
            enum:
              - json
              - text
              - svg
      responses:
        "200":
          description: >-
            The answer.


            With `format=text` or `Accept: text/plain`: The map and its key, what happened, the score and the possible
            moves.


            With `format=svg` or `Accept: image/svg+xml`: A picture.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GameState"
        "400":
          $ref: "#/components/responses/InvalidInput"
        "404":
          $ref: "#/components/responses/NotFound"
        "406":
          $ref: "#/components/responses/NotAcceptable"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/Internal"
        "503":
          $ref: "#/components/responses/Unavailable"
    delete:
      operationId: deleteSession
      tags:
        - dungeon
      summary: Delete a game
      description: Its id is 404 from then on.
      parameters:
        - name: id
          in: path
          required: true
          description: The id of the game or the map, and the only key to it.
          schema:
            type: string
        - name: format
          in: query
          description: The format of the answer.
          schema:
            type: string
            enum:
              - json
              - text
              - svg
      responses:
        "204":
          description: Done.
        "400":
          $ref: "#/components/responses/InvalidInput"
        "404":
          $ref: "#/components/responses/NotFound"
        "406":
          $ref: "#/components/responses/NotAcceptable"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/Internal"
        "503":
          $ref: "#/components/responses/Unavailable"
  /sessions/{id}/map:
    get:
      operationId: getMap
      tags:
        - dungeon
      summary: Get every place of the dungeon
      description: Under fog, only the places visited.
      parameters:
        - name: id
          in: path
          required: true
          description: The id of the game or the map, and the only key to it.
          schema:
            type: string
        - name: format
          in: query
          description: The format of the answer.
          schema:
            type: string
            enum:
              - json
              - text
              - svg
      responses:
        "200":
          description: |-
            The answer.

            With `format=text` or `Accept: text/plain`: The map and its key.

            With `format=svg` or `Accept: image/svg+xml`: A picture.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GameMap"
        "400":
          $ref: "#/components/responses/InvalidInput"
        "404":
          $ref: "#/components/responses/NotFound"
        "406":
          $ref: "#/components/responses/NotAcceptable"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/Internal"
        "503":
          $ref: "#/components/responses/Unavailable"
  /sessions/{id}/hint:
    get:
      operationId: getHint
      tags:
        - dungeon
      summary: Get a shortest way to the end
      description: It ignores monsters. Under fog it is refused until the game is over.
      parameters:
        - name: id
          in: path
          required: true
          description: The id of the game or the map, and the only key to it.
          schema:
            type: string
        - name: format
          in: query
          description: The format of the answer.
          schema:
            type: string
            enum:
              - json
              - text
      responses:
        "200":
          description: |-
            The answer.

            With `format=text` or `Accept: text/plain`: One sentence.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GameHint"
        "400":
          $ref: "#/components/responses/InvalidInput"
        "404":
          $ref: "#/components/responses/NotFound"
        "406":
          $ref: "#/components/responses/NotAcceptable"
        "409":
          $ref: "#/components/responses/Conflict"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/Internal"
        "503":
          $ref: "#/components/responses/Unavailable"
  /sessions/{id}/log:
    get:
      operationId: getLog
      tags:
        - dungeon
      summary: List the moves and shots made
      description: It is enough to replay the game. Under fog, the seed is null until the game is over.
      parameters:
        - name: id
          in: path
          required: true
          description: The id of the game or the map, and the only key to it.
          schema:
            type: string
        - name: format
          in: query
          description: The format of the answer.
          schema:
            type: string
            enum:
              - json
              - text
      responses:
        "200":
          description: |-
            The answer.

            With `format=text` or `Accept: text/plain`: One line a turn.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GameLog"
        "400":
          $ref: "#/components/responses/InvalidInput"
        "404":
          $ref: "#/components/responses/NotFound"
        "406":
          $ref: "#/components/responses/NotAcceptable"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/Internal"
        "503":
          $ref: "#/components/responses/Unavailable"
  /watch/{key}:
    get:
      operationId: watchGame
      tags:
        - dungeon
      summary: Look at someone's game
      description: The state as the player sees it, without the id.
      parameters:
        - name: key
          in: path
          required: true
          description: A game's `watchKey`.
          schema:
            type: string
        - name: drawing
          in: query
          description: "Whether the answer has the picture. Default: `true`."
          schema:
            type: boolean
        - name: format
          in: query
          description: The format of the answer.
          schema:
            type: string
            enum:
              - json
              - text
              - svg
      responses:
        "200":
          description: |-
            The answer.

            With `format=text` or `Accept: text/plain`: As for the player.

            With `format=svg` or `Accept: image/svg+xml`: A picture.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/WatchedState"
        "400":
          $ref: "#/components/responses/InvalidInput"
        "404":
          $ref: "#/components/responses/NotFound"
        "406":
          $ref: "#/components/responses/NotAcceptable"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/Internal"
        "503":
          $ref: "#/components/responses/Unavailable"
  /watch/{key}/map:
    get:
      operationId: watchMap
      tags:
        - dungeon
      summary: Get every place of someone's dungeon
      description: Under fog, only the places visited.
      parameters:
        - name: key
          in: path
          required: true
          description: A game's `watchKey`.
          schema:
            type: string
        - name: format
          in: query
          description: The format of the answer.
          schema:
            type: string
            enum:
              - json
              - text
              - svg
      responses:
        "200":
          description: |-
            The answer.

            With `format=text` or `Accept: text/plain`: The map and its key.

            With `format=svg` or `Accept: image/svg+xml`: A picture.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/GameMap"
        "400":
          $ref: "#/components/responses/InvalidInput"
        "404":
          $ref: "#/components/responses/NotFound"
        "406":
          $ref: "#/components/responses/NotAcceptable"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/Internal"
        "503":
          $ref: "#/components/responses/Unavailable"
  /watch/{key}/events:
    get:
      operationId: watchEvents
      tags:
        - dungeon
      summary: Follow someone's game
      description: "Server-sent events: a `state` now and after each change, with the turn as its id and a `WatchedState` as
        its data. A slow reader skips to the latest. The stream ends when the game does, or is deleted."
      parameters:
        - name: key
          in: path
          required: true
          description: A game's `watchKey`.
          schema:
            type: string
        - name: drawing
          in: query
          description: "Whether the answer has the picture. Default: `true`."
          schema:
            type: boolean
        - name: format
          in: query
          description: The format of each event's data.
          schema:
            type: string
            enum:
              - json
              - text
      responses:
        "200":
          description: The stream.
          content:
            text/event-stream:
              schema:
                type: string
        "204":
          description: "`Last-Event-ID` is the last turn of a game that is over."
        "400":
          $ref: "#/components/responses/InvalidInput"
        "404":
          $ref: "#/components/responses/NotFound"
        "429":
          $ref: "#/components/responses/RateLimited"
        "500":
          $ref: "#/components/responses/Internal"
        "503":
          $ref: "#/components/responses/Unavailable"
  /health:
    get:
      operationId: getHealth
      summary: Tell whether the process lives
      tags:
        - operations
      responses:
        "200":
          description: It does.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Health"
  /ready:
    get:
      operationId: getReadiness
      summary: Tell whether to send it requests
      tags:
        - operations
      responses:
        "200":
          description: "Ready, even with the store down, which means that no game could be made: the solvers still work."
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Readiness"
        "503":
          description: Shutting down.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Readiness"
  /metrics:
    get:
      operationId: getMetrics
      summary: Get metrics for Prometheus
      tags:
        - operations
      responses:
        "200":
          description: In Prometheus's text format.
          content:
            text/plain:
              schema:
                type: string
components:
  schemas:
    AnalyzeRollAnswer:
      type: object
      properties:
        metric:
          type: string
          enum:
            - distance
            - rolls
        arrival:
          type: string
          enum:
            - stop
            - pass
        edge:
          type: string
          enum:
            - wall
            - drop
        solvable:
          type: boolean
        reason:
          description: Why it is not solvable, as in the answer of /roll.
          type: string
        distance:
          description: The least possible.
          type: integer
          minimum: 0
          format: int64
        rolls:
          description: The least possible, perhaps by another path.
          type: integer
          minimum: 0
          format: int64
        solutionCount:
          type: integer
          minimum: 0
          description: How many shortest paths there are. 2^53 − 1 means that many or more.
          format: int64
        stops:
          type: integer
          minimum: 0
          description: The resting cells that the ball can reach, counting the start and, if it is reached, the end.
          format: int64
        stuck:
          $ref: "#/components/schemas/StuckStops"
        drawing:
          $ref: "#/components/schemas/Drawing"
        read:
          description: How the file was read, if anything had to be inferred. Points count from the drawing's first cell.
          $ref: "#/components/schemas/Reading"
        omitted:
          description: The fields that were left out for their size. Set the option of that name to `true` to get one.
          type: array
          items:
            type: string
            enum:
              - path
              - drawing
      required:
        - metric
        - arrival
        - edge
        - solvable
        - solutionCount
        - stops
        - stuck
    AnalyzeRollRequest:
      type: object
      properties:
        grid:
          description: "A drawn board: rows as strings, or lists of 0 (open) and 1 (wall)."
          type: array
          minItems: 1
          items:
            anyOf:
              - type: string
              - type: array
                items:
                  type: integer
                  enum:
                    - 0
                    - 1
        file:
          description: The text of a drawn board, in place of `grid`.
          type: string
        rows:
          description: The height of a board that is not drawn.
          type: integer
          minimum: 1
          maximum: 1000000000
        cols:
          description: The width of a board that is not drawn.
          type: integer
          minimum: 1
          maximum: 1000000000
        start:
          description: Where the ball starts. It takes the place of a mark in the drawing.
          $ref: "#/components/schemas/Point"
        end:
          description: Where the ball must get to. It takes the place of a mark in the drawing.
          $ref: "#/components/schemas/Point"
        walls:
          description: Points and areas, which may overlap.
          type: array
          items:
            $ref: "#/components/schemas/Wall"
        sand:
          description: Points and areas where the ball stops on entering. Each cell counts against the limit on items.
          type: array
          items:
            $ref: "#/components/schemas/Wall"
        holes:
          description: Points and areas that the ball may not enter, unless the end catches it first.
          type: array
          items:
            $ref: "#/components/schemas/Wall"
        metric:
          description: "Whether the shortest way has the fewest cells or the fewest rolls. Default: `distance`."
          type: string
          enum:
            - distance
            - rolls
        arrival:
          description: "`stop`: the ball must come to rest on the end. `pass`: the end catches it in passing. Unless set, `pass`
            for an S/F board and otherwise `stop`."
          type: string
          enum:
            - stop
            - pass
        edge:
          description: "`wall`: the rim stops the ball. `drop`: a roll that would leave the board isn't allowed. Default: `wall`."
          type: string
          enum:
            - wall
            - drop
        all:
          description: "Count every shortest path, and list the first `maxSolutions`. Default: `false`."
          type: boolean
        maxSolutions:
          description: "How many shortest paths `all` lists. Default: `100`."
          type: integer
          minimum: 0
          maximum: 10000
        pathNumber:
          description: "Which of the shortest paths is the answer, counted from 1 in alphabetical order of their moves. Only
            solving uses it. Default: `1`."
          type: integer
          minimum: 1
          maximum: 10000
        wallChars:
          description: The wall characters of a drawing. All others are then open.
          type: string
          maxLength: 64
        marks:
          description: The characters that mark the start and the end, in that order.
          type: string
          examples:
            - "23"
        openValues:
          description: "For a tile map, whose cells are numbers: the open ones. All others are walls."
          type: array
          items:
            type: number
        lines:
          description: The lines of the file that hold the drawing, counted from 1.
          type: string
          examples:
            - 3-12
        sandChars:
          description: The characters of sand in a drawing. On a board of `#` with A and B, `~` is too.
          type: string
          maxLength: 64
        holeChars:
          description: The characters of holes in a drawing. On a board of `#` with A and B, `O` is too.
          type: string
          maxLength: 64
        path:
          description: Whether the answer lists every cell. On, unless the answer has over 1,000,000 of them.
          type: boolean
        drawing:
          description: Whether the answer has the picture. On, unless it has over 1,000,000 cells.
          type: boolean
        trace:
          description: "Show the ball on its way, on a board of up to 40,000 cells. Default: `false`."
          type: boolean
        seed:
          description: Ignored, so that a generator's answer can be sent as it is.
          type: string
          minLength: 1
          maxLength: 64
        results:
          description: Ignored, as `seed` is.
        format:
          description: The format of the answer.
          type: string
          enum:
            - json
            - text
            - svg
        maxStuck:
          description: "How many stuck stops to list. Default: `100`."
          type: integer
          minimum: 0
          format: int64
      additionalProperties: false
      description: Any request for /roll will do; `all`, `maxSolutions`, `path` and `trace` have no effect here.
    Area:
      type: object
      properties:
        from:
          $ref: "#/components/schemas/Point"
        to:
          $ref: "#/components/schemas/Point"
      required:
        - from
        - to
      additionalProperties: false
      description: A rectangle between any two opposite corners, both included.
    Choice:
      type: object
      properties:
        options:
          description: Send the request again with these options set.
          type: object
          propertyNames:
            type: string
          additionalProperties:
            anyOf:
              - type: string
              - type: number
              - type: boolean
              - $ref: "#/components/schemas/Point"
              - type: array
                items:
                  $ref: "#/components/schemas/Point"
        operation:
          description: Send the same input to the operation with this `operationId`.
          type: string
        about:
          type: string
          description: Its walls and its ends.
      required:
        - about
      description: One way to read the input. It may be the wrong one, so let a person pick it.
    ClosestWay:
      type: object
      properties:
        steps:
          type: integer
          minimum: 0
          format: int64
        cost:
          type: number
          minimum: 0
        path:
          type: array
          items:
            $ref: "#/components/schemas/Point"
        corners:
          type: array
          items:
            $ref: "#/components/schemas/Point"
        waypoints:
          type: array
          items:
            $ref: "#/components/schemas/Point"
      required:
        - steps
        - cost
    CreateMapRequest:
      type: object
      properties:
        grid:
          description: "The maze: drawn rows as strings, or lists of 0 (open) and 1 (wall)."
          type: array
          minItems: 1
          items:
            anyOf:
              - type: string
              - type: array
                items:
                  type: integer
                  enum:
                    - 0
                    - 1
        file:
          description: The text of a maze file, in place of `grid`. A picture goes as the body, or as an upload.
          type: string
        wallChars:
          description: The wall characters of a drawing. All others are then open.
          type: string
          maxLength: 64
        marks:
          description: The characters that mark the start and the end, in that order.
          type: string
          examples:
            - "23"
        openValues:
          description: "For a tile map, whose cells are numbers: the open ones. All others are walls."
          type: array
          items:
            type: number
        lines:
          description: The lines of the file that hold the drawing, counted from 1.
          type: string
          examples:
            - 3-12
        wallTone:
          description: "For a picture: which tone its walls have. Unless set, it is judged from the picture."
          type: string
          enum:
            - dark
            - light
        costs:
          description: What entering a cell costs, by character; 1 if not named.
          type: object
          propertyNames:
            type: string
          additionalProperties:
            type: number
            exclusiveMinimum: 0
            maximum: 1000000000000
        diagonal:
          description: Allow diagonal steps, at √2, where both cells beside the step are open. Off, except for a MovingAI map.
          type: boolean
        cutCorners:
          description: A diagonal step needs only one of the two cells beside it open.
          type: boolean
        agentSize:
          description: The walker is a square of this side. A point is its top left cell, whose cost it pays.
          type: integer
          minimum: 1
          format: int64
        coords:
          description: "In the assignment format, whether each point gives its row or its column first. Default: `rowcol`."
          type: string
          enum:
            - rowcol
            - colrow
        mazes:
          description: Several mazes, in place of `grid`.
          type: array
          items:
            $ref: "#/components/schemas/Maze"
        start:
          description: Where the path starts. It takes the place of a mark in the drawing.
          $ref: "#/components/schemas/Point"
        end:
          description: Where the path ends. It takes the place of a mark in the drawing.
          $ref: "#/components/schemas/Point"
        seed:
          description: Ignored, so that a generator's answer can be sent as it is.
          type: string
          minLength: 1
          maxLength: 64
        results:
          description: Ignored, as `seed` is.
        repeats:
          description: Ignored, as `seed` is.
        omitted:
          description: Ignored, as `seed` is.
        format:
          description: The format of the answer.
          type: string
          enum:
            - json
            - text
      additionalProperties: false
    CreateSessionRequest:
      type: object
      properties:
        name:
          description: "The player's name. Default: `Player`."
          type: string
          minLength: 1
          maxLength: 64
        rows:
          description: "The height. `rows` and `cols` must add up to at least 7. Default: `6`."
          type: integer
          minimum: 1
          maximum: 200
        cols:
          description: "The width. Default: `8`."
          type: integer
          minimum: 1
          maximum: 200
        wrapping:
          description: "Passages may cross the rim, along a side of 3 or more. Default: `false`."
          type: boolean
        interconnectivity:
          description: "How many passages to add to the spanning tree. Default: `0`."
          type: integer
          minimum: 0
          format: int64
        treasurePercent:
          description: "The share of caves that hold treasure, rounded up to whole caves. Default: `20`."
          type: number
          minimum: 0
          maximum: 100
        monsters:
          description: "How many monsters to hunt. One guards the end cave. Default: `0`."
          type: integer
          minimum: 0
          format: int64
        mode:
          description: "`quest` ends at the end cave; `explore` goes on until the player quits. Default: `quest`."
          type: string
          enum:
            - quest
            - explore
        fog:
          description: "Show only the places visited. Default: `false`."
          type: boolean
        seed:
          description: The same seed and settings give the same dungeon. Random unless set.
          type: string
          minLength: 1
          maxLength: 64
        drawing:
          description: "Whether the answer has the picture. Default: `true`."
          type: boolean
        format:
          description: The format of the answer.
          type: string
          enum:
            - json
            - text
            - svg
      additionalProperties: false
    Direction:
      type: string
      enum:
        - N
        - S
        - E
        - W
        - Q
      description: Requests also take full words, and up, down, left and right, in any letter case.
    Drawing:
      type: array
      items:
        type: string
      description: A picture, as rows of text.
    Field:
      type: object
      properties:
        top:
          type: integer
          minimum: 0
          format: int64
        left:
          type: integer
          minimum: 0
          format: int64
        costs:
          type: array
          items:
            type: array
            items:
              type:
                - number
                - "null"
          description: By row and column from `top` and `left`; null where not reached.
        arrows:
          type: array
          items:
            type: string
          description: From each cell towards the nearest point, which is `*`; a space where not reached.
      required:
        - top
        - left
        - costs
        - arrows
      description: The smallest rectangle that holds every cell reached.
    FieldRequest:
      type: object
      properties:
        to:
          description: "One point or more. Costs are of getting to the nearest: a flow field."
          type: array
          items:
            $ref: "#/components/schemas/Point"
        from:
          description: "In place of `to`. Costs are of getting from the nearest: a unit's range."
          type: array
          items:
            $ref: "#/components/schemas/Point"
        maxCost:
          description: Cells that cost more are not reached.
          type: number
          minimum: 0
        block:
          description: Cells that are walls, for this request only.
          type: array
          items:
            $ref: "#/components/schemas/Point"
        open:
          description: Cells that are ground of cost 1, for this request only.
          type: array
          items:
            $ref: "#/components/schemas/Point"
        format:
          description: The format of the answer.
          type: string
          enum:
            - json
            - text
            - svg
      additionalProperties: false
    Fix:
      type: object
      properties:
        options:
          description: Send the request again with these options set.
          type: object
          propertyNames:
            type: string
          additionalProperties:
            anyOf:
              - type: string
              - type: number
              - type: boolean
              - $ref: "#/components/schemas/Point"
              - type: array
                items:
                  $ref: "#/components/schemas/Point"
        operation:
          description: Send the same input to the operation with this `operationId`.
          type: string
      description: The cure, where it is certain. It has one of the two fields.
    GameHint:
      type: object
      properties:
        distance:
          type: integer
          minimum: 0
          format: int64
        directions:
          type: array
          items:
            $ref: "#/components/schemas/Heading"
        ignoresMonsters:
          description: "In a game with monsters: the way may lead through them."
          type: boolean
          const: true
      required:
        - distance
        - directions
    GameLog:
      type: object
      properties:
        settings:
          $ref: "#/components/schemas/GameSettings"
        seed:
          description: Null under fog, until the game is over.
          type:
            - string
            - "null"
        moves:
          type: array
          items:
            $ref: "#/components/schemas/LoggedMove"
      required:
        - settings
        - seed
        - moves
    GameMap:
      type: object
      properties:
        cells:
          type: array
          items:
            type: array
            items:
              anyOf:
                - $ref: "#/components/schemas/MapCell"
                - type: "null"
          description: By row. Under fog, an unvisited cell is null.
      required:
        - cells
    GameSettings:
      type: object
      properties:
        rows:
          type: integer
          minimum: 0
          format: int64
        cols:
          type: integer
          minimum: 0
          format: int64
        wrapping:
          type: boolean
        interconnectivity:
          type: integer
          minimum: 0
          format: int64
        treasurePercent:
          type: number
        monsters:
          type: integer
          minimum: 0
          format: int64
        mode:
          type: string
          enum:
            - quest
            - explore
        fog:
          type: boolean
        seed:
          description: Null under fog, until the game is over.
          type:
            - string
            - "null"
      required:
        - rows
        - cols
        - wrapping
        - interconnectivity
        - treasurePercent
        - monsters
        - mode
        - fog
        - seed
    GameState:
      type: object
      properties:
        id:
          type: string
        watchKey:
          type: string
          description: Lets anyone watch the game, but not play it. It can't be turned into the id.
        status:
          type: string
          enum:
            - playing
            - won
            - quit
            - dead
          description: Only a game with monsters can end in `dead`.
        turn:
          type: integer
          minimum: 0
          description: The moves and shots made, `Q` included.
          format: int64
        score:
          type: integer
          description: 10 a diamond, 5 a ruby, 2 a sapphire, 25 a kill and 100 for winning a quest, less 1 a turn.
          format: int64
        expiresAt:
          type: string
          format: date-time
          pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))T(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z))$
        settings:
          $ref: "#/components/schemas/GameSettings"
        player:
          $ref: "#/components/schemas/Player"
        location:
          $ref: "#/components/schemas/Location"
        start:
          $ref: "#/components/schemas/Point"
        end:
          anyOf:
            - $ref: "#/components/schemas/Point"
            - type: "null"
          description: Null under fog, until the game is over.
        lastShot:
          description: Only if the latest turn was a shot.
          type: object
          properties:
            direction:
              $ref: "#/components/schemas/Heading"
            distance:
              type: integer
              minimum: 0
              format: int64
            result:
              $ref: "#/components/schemas/ShotResult"
          required:
            - direction
            - distance
            - result
        drawing:
          $ref: "#/components/schemas/Drawing"
        applied:
          description: "In the answer to a move or a shot: how many turns the request took."
          type: integer
          minimum: 0
          format: int64
        shot:
          description: "In the answer to a shot, even one sent again: what it did."
          $ref: "#/components/schemas/ShotResult"
      required:
        - id
        - watchKey
        - status
        - turn
        - score
        - expiresAt
        - settings
        - player
        - location
        - start
        - end
    GenerateMazeAnswer:
      type: object
      properties:
        seed:
          type: string
        mazes:
          type: array
          items:
            $ref: "#/components/schemas/GeneratedMaze"
        repeats:
          description: "Where the settings allow too few mazes: how many repeat an earlier one."
          type: integer
          minimum: 0
          format: int64
        results:
          description: "With `solved`: the `shortest` result for each maze."
          type: array
          items:
            $ref: "#/components/schemas/MazeResult"
        omitted:
          description: The fields that were left out for their size. Set the option of that name to `true` to get one.
          type: array
          items:
            type: string
            enum:
              - path
              - drawing
      required:
        - seed
        - mazes
      description: A request for /maze/solve as it stands.
    GenerateMazeRequest:
      type: object
      properties:
        rows:
          description: The height in characters, even or odd. 21 unless set.
          type: integer
          minimum: 1
          format: int64
        cols:
          description: The width in characters, even or odd. 21 unless set.
          type: integer
          minimum: 1
          format: int64
        algorithm:
          description: How the maze is carved. `backtracker` unless set.
          type: string
          enum:
            - backtracker
            - kruskal
            - prim
            - wilson
            - caves
        loopPercent:
          description: The share of inner walls to knock out. With none, there is exactly one route, except for `caves`.
          type: number
          minimum: 0
          maximum: 100
        placeEnds:
          description: Where the start and the finish are. `corners` unless set.
          type: string
          enum:
            - corners
            - random
        count:
          description: How many mazes to make. Unless set, 1, or 20 for a suite.
          type: integer
          minimum: 1
          format: int64
        unsolvable:
          description: How many of them have no path. None unless set.
          type: integer
          minimum: 0
          format: int64
        difficulty:
          description: Choose from many mazes, by the steps of the solution and the wrong turns beside it.
          type: string
          enum:
            - easy
            - hard
            - rising
        suite:
          description: "Make a test set that fails every known wrong program. It chooses its own mazes, and `count` is 20 or more.
            Default: `false`."
          type: boolean
        style:
          description: How walls are drawn. Unless set, `blocks` in an SVG and `thin` in a booklet.
          type: string
          enum:
            - blocks
            - thin
        perPage:
          description: In a booklet, how many puzzles a page has. Unless set, as many as leave room for a pencil.
          type: number
          enum:
            - 1
            - 2
            - 4
            - 6
            - 12
        title:
          description: In a booklet, the heading of each page.
          type: string
          minLength: 1
          maxLength: 64
        solved:
          description: "A generator gives its key too: solved drawings, or `results` in JSON. A booklet has its key unless this is
            off."
          type: boolean
        seed:
          description: The same seed and settings give the same mazes. Random unless set.
          type: string
          minLength: 1
          maxLength: 64
        format:
          description: The format of the answer. `html` is a booklet to print.
          type: string
          enum:
            - json
            - text
            - svg
            - html
      additionalProperties: false
    GeneratePackAnswer:
      type: object
      properties:
        seed:
          type: string
        puzzles:
          type: array
          items:
            $ref: "#/components/schemas/PackPuzzle"
        results:
          description: "With `solved`: the answer of /roll for each puzzle."
          type: array
          items:
            $ref: "#/components/schemas/RollAnswer"
      required:
        - seed
        - puzzles
    GeneratePackRequest:
      type: object
      properties:
        count:
          description: "How many puzzles. Default: `10`."
          type: integer
          minimum: 1
          maximum: 1000
        rows:
          description: "The height. Default: `10`."
          type: integer
          minimum: 1
          format: int64
        cols:
          description: "The width. Default: `10`."
          type: integer
          minimum: 1
          format: int64
        minRolls:
          description: The rolls that the first puzzle takes. Unless set, 3, or `maxRolls` if that is less.
          type: integer
          minimum: 1
          format: int64
        maxRolls:
          description: The rolls that the last puzzle takes. Unless set, 9 more than the first.
          type: integer
          minimum: 1
          format: int64
        sandCount:
          description: "How many cells of sand, which stops the ball. Default: `0`."
          type: integer
          minimum: 0
          format: int64
        holeCount:
          description: "How many holes. Default: `0`."
          type: integer
          minimum: 0
          format: int64
        unique:
          description: "Exactly one solution has the fewest rolls. Default: `true`."
          type: boolean
        fair:
          description: "The end can be reached from every stop. Default: `false`."
          type: boolean
        arrival:
          description: "`stop`: the ball must come to rest on the end. `pass`: the end catches it in passing. Default: `stop`."
          type: string
          enum:
            - stop
            - pass
        edge:
          description: "`wall`: the rim stops the ball. `drop`: a roll that would leave the board isn't allowed. Default: `wall`."
          type: string
          enum:
            - wall
            - drop
        seed:
          description: The same seed and settings give the same result. Random unless set.
          type: string
          minLength: 1
          maxLength: 64
        perPage:
          description: In a booklet, how many puzzles a page has. Unless set, as many as leave room for a pencil.
          type: number
          enum:
            - 1
            - 2
            - 4
            - 6
            - 12
        title:
          description: In a booklet, the heading of each page.
          type: string
          minLength: 1
          maxLength: 64
        solved:
          description: "A generator gives its key too: solved drawings, or `results` in JSON. A booklet has its key unless this is
            off."
          type: boolean
        format:
          description: The format of the answer. `html` is a booklet to print.
          type: string
          enum:
            - json
            - text
            - svg
            - html
      additionalProperties: false
    GenerateRollAnswer:
      type: object
      properties:
        seed:
          type: string
        rows:
          type: integer
          minimum: 0
          format: int64
        cols:
          type: integer
          minimum: 0
          format: int64
        start:
          $ref: "#/components/schemas/Point"
        end:
          $ref: "#/components/schemas/Point"
        walls:
          type: array
          items:
            $ref: "#/components/schemas/Point"
        sand:
          type: array
          items:
            $ref: "#/components/schemas/Point"
        holes:
          type: array
          items:
            $ref: "#/components/schemas/Point"
        metric:
          type: string
          enum:
            - distance
            - rolls
        arrival:
          type: string
          enum:
            - stop
            - pass
        edge:
          type: string
          enum:
            - wall
            - drop
        results:
          description: "With `solved`: the answer of /roll for each puzzle."
          type: array
          items:
            $ref: "#/components/schemas/RollAnswer"
      required:
        - seed
        - rows
        - cols
        - start
        - end
        - walls
        - metric
        - arrival
        - edge
      description: A request for /roll as it stands.
    GenerateRollRequest:
      type: object
      properties:
        rows:
          description: "The height. Default: `10`."
          type: integer
          minimum: 1
          format: int64
        cols:
          description: "The width. Default: `10`."
          type: integer
          minimum: 1
          format: int64
        minRolls:
          description: The shortest solution takes at least this many rolls. Unless set, 6, or `maxRolls` if that is less.
          type: integer
          minimum: 1
          format: int64
        maxRolls:
          description: The shortest solution takes at most this many rolls.
          type: integer
          minimum: 1
          format: int64
        sandCount:
          description: "How many cells of sand, which stops the ball. Default: `0`."
          type: integer
          minimum: 0
          format: int64
        holeCount:
          description: "How many holes. Default: `0`."
          type: integer
          minimum: 0
          format: int64
        unique:
          description: "Exactly one solution has the fewest rolls. Default: `true`."
          type: boolean
        fair:
          description: "The end can be reached from every stop. Default: `false`."
          type: boolean
        arrival:
          description: "`stop`: the ball must come to rest on the end. `pass`: the end catches it in passing. Default: `stop`."
          type: string
          enum:
            - stop
            - pass
        edge:
          description: "`wall`: the rim stops the ball. `drop`: a roll that would leave the board isn't allowed. Default: `wall`."
          type: string
          enum:
            - wall
            - drop
        seed:
          description: The same seed and settings give the same result. Random unless set.
          type: string
          minLength: 1
          maxLength: 64
        perPage:
          description: In a booklet, how many puzzles a page has. Unless set, as many as leave room for a pencil.
          type: number
          enum:
            - 1
            - 2
            - 4
            - 6
            - 12
        title:
          description: In a booklet, the heading of each page.
          type: string
          minLength: 1
          maxLength: 64
        solved:
          description: "A generator gives its key too: solved drawings, or `results` in JSON. A booklet has its key unless this is
            off."
          type: boolean
        format:
          description: The format of the answer. `html` is a booklet to print.
          type: string
          enum:
            - json
            - text
            - svg
            - html
      additionalProperties: false
    GeneratedMaze:
      type: object
      properties:
        grid:
          $ref: "#/components/schemas/Drawing"
        start:
          $ref: "#/components/schemas/Point"
        end:
          $ref: "#/components/schemas/Point"
      required:
        - grid
        - start
        - end
    Heading:
      type: string
      enum:
        - N
        - S
        - E
        - W
    Health:
      type: object
      properties:
        status:
          type: string
          const: ok
      required:
        - status
    Location:
      type: object
      properties:
        kind:
          type: string
          enum:
            - cave
            - tunnel
        exits:
          type: array
          items:
            $ref: "#/components/schemas/Heading"
        pickedUp:
          $ref: "#/components/schemas/Treasure"
        arrowsFound:
          type: integer
          minimum: 0
          format: int64
        smell:
          type: string
          enum:
            - none
            - faint
            - strong
          description: "`strong`: a live monster within one move, or two within two. `faint`: one at two moves."
      required:
        - kind
        - exits
        - pickedUp
        - arrowsFound
        - smell
    LoggedMove:
      type: object
      properties:
        turn:
          type: integer
          minimum: 0
          format: int64
        direction:
          $ref: "#/components/schemas/Direction"
        to:
          $ref: "#/components/schemas/Point"
        pickedUp:
          $ref: "#/components/schemas/Treasure"
        arrowsFound:
          type: integer
          minimum: 0
          format: int64
        shot:
          description: With it, the turn was a shot, and `to` is where the player stayed.
          type: object
          properties:
            distance:
              type: integer
              minimum: 0
              format: int64
            result:
              $ref: "#/components/schemas/ShotResult"
          required:
            - distance
            - result
      required:
        - turn
        - direction
        - to
        - pickedUp
    MapCell:
      type: object
      properties:
        kind:
          type: string
          enum:
            - cave
            - tunnel
        exits:
          type: array
          items:
            $ref: "#/components/schemas/Heading"
        treasure:
          $ref: "#/components/schemas/Treasure"
        arrows:
          type: integer
          minimum: 0
          format: int64
        monster:
          anyOf:
            - type: string
              enum:
                - unhurt
                - wounded
            - type: "null"
          description: Always null under fog.
        visited:
          type: boolean
      required:
        - kind
        - exits
        - treasure
        - arrows
        - monster
        - visited
    Maze:
      type: object
      properties:
        grid:
          description: "The maze: drawn rows as strings, or lists of 0 (open) and 1 (wall)."
          type: array
          minItems: 1
          items:
            anyOf:
              - type: string
              - type: array
                items:
                  type: integer
                  enum:
                    - 0
                    - 1
        start:
          description: Where the path starts. It takes the place of a mark in the drawing.
          $ref: "#/components/schemas/Point"
        end:
          description: Where the path ends. It takes the place of a mark in the drawing.
          $ref: "#/components/schemas/Point"
        targets:
          description: Several points in place of `end`. The path is to the cheapest to reach.
          type: array
          items:
            $ref: "#/components/schemas/Point"
        queries:
          description: Many paths on one map, in place of `start` and `end`.
          type: array
          items:
            $ref: "#/components/schemas/Query"
      required:
        - grid
      additionalProperties: false
    MazeResult:
      type: object
      properties:
        found:
          type: boolean
        steps:
          type: integer
          minimum: 0
          format: int64
        cost:
          type: number
          minimum: 0
        path:
          type: array
          items:
            $ref: "#/components/schemas/Point"
        corners:
          type: array
          items:
            $ref: "#/components/schemas/Point"
        waypoints:
          type: array
          items:
            $ref: "#/components/schemas/Point"
        rooms:
          description: "In a maze of rooms: how often the path goes from one room to another."
          type: integer
          minimum: 0
          format: int64
        end:
          description: "With `targets`: the one that the path leads to."
          $ref: "#/components/schemas/Point"
        drawing:
          $ref: "#/components/schemas/Drawing"
        reason:
          description: "Why there is no path: `start_on_wall`, `end_on_wall` or `unreachable`."
          type: string
        detail:
          description: Advice, where the start or the end of a drawn maze is a wall.
          type: string
        closest:
          $ref: "#/components/schemas/ClosestWay"
        trace:
          description: "With `dfs`, where the search stands: at the start, and after each step forward or back. With `shortest`,
            the cells in the order in which Dijkstra's algorithm settles them."
          type: array
          items:
            $ref: "#/components/schemas/Point"
      required:
        - found
    MoveRequest:
      type: object
      properties:
        direction:
          description: One move.
          $ref: "#/components/schemas/Direction"
        directions:
          description: Several moves. They stop where the game ends; if one is blocked, none is made.
          minItems: 1
          maxItems: 1000
          type: array
          items:
            $ref: "#/components/schemas/Direction"
        turn:
          description: Act only if the game is at this turn. It makes the request safe to send again.
          type: integer
          minimum: 0
          format: int64
        drawing:
          description: "Whether the answer has the picture. Default: `true`."
          type: boolean
        format:
          description: The format of the answer.
          type: string
          enum:
            - json
            - text
            - svg
      additionalProperties: false
    PackPuzzle:
      type: object
      properties:
        rows:
          type: integer
          minimum: 0
          format: int64
        cols:
          type: integer
          minimum: 0
          format: int64
        start:
          $ref: "#/components/schemas/Point"
        end:
          $ref: "#/components/schemas/Point"
        walls:
          type: array
          items:
            $ref: "#/components/schemas/Point"
        sand:
          type: array
          items:
            $ref: "#/components/schemas/Point"
        holes:
          type: array
          items:
            $ref: "#/components/schemas/Point"
        metric:
          type: string
          enum:
            - distance
            - rolls
        arrival:
          type: string
          enum:
            - stop
            - pass
        edge:
          type: string
          enum:
            - wall
            - drop
      required:
        - rows
        - cols
        - start
        - end
        - walls
        - metric
        - arrival
        - edge
      description: A request for /roll as it stands.
    Player:
      type: object
      properties:
        name:
          type: string
        at:
          $ref: "#/components/schemas/Point"
        treasure:
          $ref: "#/components/schemas/Treasure"
        arrows:
          type: integer
          minimum: 0
          format: int64
        kills:
          type: integer
          minimum: 0
          format: int64
      required:
        - name
        - at
        - treasure
        - arrows
        - kills
    Point:
      minItems: 2
      maxItems: 2
      type: array
      items:
        type: integer
        minimum: 0
        format: int64
      prefixItems:
        - type: integer
          minimum: 0
          description: The row.
        - type: integer
          minimum: 0
          description: The column.
      description: '`[row, col]`, counted from 0, with row 0 at the top. Requests also take `{"row": 1, "col": 2}` and `"1,2"`.'
      examples:
        - - 1
          - 2
    Problem:
      type: object
      properties:
        type:
          type: string
        title:
          type: string
        status:
          type: integer
          format: int64
        code:
          type: string
          description: "Stable, and new ones may appear: invalid_input, not_found, method_not_allowed, not_acceptable,
            request_timeout, blocked, no_arrows, game_over, stale_turn, turn_limit, hidden_by_fog, too_large,
            unsupported_media_type, impossible, gave_up, rate_limited, internal, busy, store_full, store_unavailable,
            timeout."
        detail:
          type: string
          description: What is wrong, and what to send instead.
        line:
          description: "For text: the line, counted from 1."
          type: integer
          format: int64
        pointer:
          description: "For fields: a JSON pointer such as `/walls/1`."
          type: string
        fix:
          $ref: "#/components/schemas/Fix"
        choices:
          description: The ways in which the input can be read, the likeliest first.
          maxItems: 4
          type: array
          items:
            $ref: "#/components/schemas/Choice"
        exits:
          description: "With `blocked`: the ways out of that place, unless fog hides it."
          type: array
          items:
            type: string
        index:
          description: "With `blocked` and `turn_limit`: which move of the request, counted from 0."
          type: integer
          format: int64
        turn:
          description: "With `stale_turn`: the present turn."
          type: integer
          format: int64
      required:
        - type
        - title
        - status
        - code
        - detail
      description: An error, as in RFC 9457.
    Query:
      type: object
      properties:
        start:
          $ref: "#/components/schemas/Point"
        end:
          $ref: "#/components/schemas/Point"
        targets:
          type: array
          items:
            $ref: "#/components/schemas/Point"
      required:
        - start
      additionalProperties: false
    Readiness:
      type: object
      properties:
        status:
          type: string
          enum:
            - ready
            - shutting_down
        store:
          type: string
          enum:
            - up
            - down
          description: "`up` if a game could be made now; in a cluster, on every shard."
        storeKind:
          type: string
          enum:
            - memory
            - redis
            - redis-cluster
          description: Where games and maps are kept.
        version:
          type: string
          description: The release that is running.
      required:
        - status
        - store
        - storeKind
        - version
    Reading:
      type: object
      properties:
        walls:
          type: string
          description: The wall characters; or for a picture, `dark` or `light`.
        lines:
          description: The first and the last line of the drawing.
          minItems: 2
          maxItems: 2
          type: array
          items:
            type: integer
            minimum: 1
            format: int64
        start:
          $ref: "#/components/schemas/Point"
        end:
          $ref: "#/components/schemas/Point"
        endsBy:
          type: string
          enum:
            - marks
            - gaps
            - numbers
            - options
        unit:
          description: Points, paths and steps count rooms, and not characters.
          type: string
          const: rooms
        toCentre:
          description: The picture has one gap, and its centre was taken for the end.
          type: boolean
          const: true
      required:
        - walls
        - endsBy
    Roll:
      type: object
      properties:
        direction:
          type: string
          enum:
            - down
            - left
            - right
            - up
        to:
          $ref: "#/components/schemas/Point"
      required:
        - direction
        - to
    RollAnswer:
      type: object
      properties:
        metric:
          type: string
          enum:
            - distance
            - rolls
        arrival:
          type: string
          enum:
            - stop
            - pass
        edge:
          type: string
          enum:
            - wall
            - drop
        found:
          type: boolean
        reason:
          description: "Why there is no path: `start_on_wall`, `end_on_wall`, `cannot_stop` or `unreachable`."
          type: string
        distance:
          type: integer
          minimum: 0
          format: int64
        rolls:
          type: integer
          minimum: 0
          format: int64
        moves:
          type: array
          items:
            $ref: "#/components/schemas/Roll"
        path:
          type: array
          items:
            $ref: "#/components/schemas/Point"
        drawing:
          $ref: "#/components/schemas/Drawing"
        solutionCount:
          type: integer
          minimum: 0
          description: How many shortest paths there are. 2^53 − 1 means that many or more.
          format: int64
        solutions:
          description: In alphabetical order of their moves.
          type: array
          items:
            $ref: "#/components/schemas/RollSolution"
        trace:
          description: The stops, in the order in which Dijkstra's algorithm settles them.
          type: array
          items:
            $ref: "#/components/schemas/Point"
        read:
          description: How the file was read, if anything had to be inferred. Points count from the drawing's first cell.
          $ref: "#/components/schemas/Reading"
        omitted:
          description: The fields that were left out for their size. Set the option of that name to `true` to get one.
          type: array
          items:
            type: string
            enum:
              - path
              - drawing
      required:
        - metric
        - arrival
        - edge
        - found
    RollRequest:
      type: object
      properties:
        grid:
          description: "A drawn board: rows as strings, or lists of 0 (open) and 1 (wall)."
          type: array
          minItems: 1
          items:
            anyOf:
              - type: string
              - type: array
                items:
                  type: integer
                  enum:
                    - 0
                    - 1
        file:
          description: The text of a drawn board, in place of `grid`.
          type: string
        rows:
          description: The height of a board that is not drawn.
          type: integer
          minimum: 1
          maximum: 1000000000
        cols:
          description: The width of a board that is not drawn.
          type: integer
          minimum: 1
          maximum: 1000000000
        start:
          description: Where the ball starts. It takes the place of a mark in the drawing.
          $ref: "#/components/schemas/Point"
        end:
          description: Where the ball must get to. It takes the place of a mark in the drawing.
          $ref: "#/components/schemas/Point"
        walls:
          description: Points and areas, which may overlap.
          type: array
          items:
            $ref: "#/components/schemas/Wall"
        sand:
          description: Points and areas where the ball stops on entering. Each cell counts against the limit on items.
          type: array
          items:
            $ref: "#/components/schemas/Wall"
        holes:
          description: Points and areas that the ball may not enter, unless the end catches it first.
          type: array
          items:
            $ref: "#/components/schemas/Wall"
        metric:
          description: "Whether the shortest way has the fewest cells or the fewest rolls. Default: `distance`."
          type: string
          enum:
            - distance
            - rolls
        arrival:
          description: "`stop`: the ball must come to rest on the end. `pass`: the end catches it in passing. Unless set, `pass`
            for an S/F board and otherwise `stop`."
          type: string
          enum:
            - stop
            - pass
        edge:
          description: "`wall`: the rim stops the ball. `drop`: a roll that would leave the board isn't allowed. Default: `wall`."
          type: string
          enum:
            - wall
            - drop
        all:
          description: "Count every shortest path, and list the first `maxSolutions`. Default: `false`."
          type: boolean
        maxSolutions:
          description: "How many shortest paths `all` lists. Default: `100`."
          type: integer
          minimum: 0
          maximum: 10000
        pathNumber:
          description: "Which of the shortest paths is the answer, counted from 1 in alphabetical order of their moves. Only
            solving uses it. Default: `1`."
          type: integer
          minimum: 1
          maximum: 10000
        wallChars:
          description: The wall characters of a drawing. All others are then open.
          type: string
          maxLength: 64
        marks:
          description: The characters that mark the start and the end, in that order.
          type: string
          examples:
            - "23"
        openValues:
          description: "For a tile map, whose cells are numbers: the open ones. All others are walls."
          type: array
          items:
            type: number
        lines:
          description: The lines of the file that hold the drawing, counted from 1.
          type: string
          examples:
            - 3-12
        sandChars:
          description: The characters of sand in a drawing. On a board of `#` with A and B, `~` is too.
          type: string
          maxLength: 64
        holeChars:
          description: The characters of holes in a drawing. On a board of `#` with A and B, `O` is too.
          type: string
          maxLength: 64
        path:
          description: Whether the answer lists every cell. On, unless the answer has over 1,000,000 of them.
          type: boolean
        drawing:
          description: Whether the answer has the picture. On, unless it has over 1,000,000 cells.
          type: boolean
        trace:
          description: "Show the ball on its way, on a board of up to 40,000 cells. Default: `false`."
          type: boolean
        seed:
          description: Ignored, so that a generator's answer can be sent as it is.
          type: string
          minLength: 1
          maxLength: 64
        results:
          description: Ignored, as `seed` is.
        format:
          description: The format of the answer. `html` is a booklet to print.
          type: string
          enum:
            - json
            - text
            - svg
            - html
        perPage:
          description: In a booklet, how many puzzles a page has. Unless set, as many as leave room for a pencil.
          type: number
          enum:
            - 1
            - 2
            - 4
            - 6
            - 12
        title:
          description: In a booklet, the heading of each page.
          type: string
          minLength: 1
          maxLength: 64
        solved:
          description: "A generator gives its key too: solved drawings, or `results` in JSON. A booklet has its key unless this is
            off."
          type: boolean
      additionalProperties: false
    RollSolution:
      type: object
      properties:
        distance:
          type: integer
          minimum: 0
          format: int64
        rolls:
          type: integer
          minimum: 0
          format: int64
        moves:
          type: array
          items:
            $ref: "#/components/schemas/Roll"
      required:
        - distance
        - rolls
        - moves
    ShootRequest:
      type: object
      properties:
        direction:
          description: The passage to shoot along.
          $ref: "#/components/schemas/Heading"
        distance:
          description: "The cave to hit: 1 is the next one that way. Tunnels don't count. Default: `1`."
          type: integer
          minimum: 1
          maximum: 5
        turn:
          description: Act only if the game is at this turn. It makes the request safe to send again.
          type: integer
          minimum: 0
          format: int64
        drawing:
          description: "Whether the answer has the picture. Default: `true`."
          type: boolean
        format:
          description: The format of the answer.
          type: string
          enum:
            - json
            - text
            - svg
      required:
        - direction
      additionalProperties: false
    ShotResult:
      type: string
      enum:
        - missed
        - wounded
        - killed
    SolveMazeAnswer:
      type: object
      properties:
        algorithm:
          type: string
          enum:
            - dfs
            - shortest
        results:
          type: array
          items:
            $ref: "#/components/schemas/MazeResult"
          description: One for each start and end, in order.
        read:
          description: How the file was read, if anything had to be inferred. Points count from the drawing's first cell.
          $ref: "#/components/schemas/Reading"
        omitted:
          description: The fields that were left out for their size. Set the option of that name to `true` to get one.
          type: array
          items:
            type: string
            enum:
              - path
              - drawing
      required:
        - algorithm
        - results
    SolveMazeRequest:
      type: object
      properties:
        grid:
          description: "The maze: drawn rows as strings, or lists of 0 (open) and 1 (wall)."
          type: array
          minItems: 1
          items:
            anyOf:
              - type: string
              - type: array
                items:
                  type: integer
                  enum:
                    - 0
                    - 1
        mazes:
          description: Several mazes, in place of `grid`.
          type: array
          items:
            $ref: "#/components/schemas/Maze"
        file:
          description: The text of a maze file, in place of `grid`. A picture goes as the body, or as an upload.
          type: string
        scenario:
          description: The text of a MovingAI scenario file, in place of `queries`.
          type: string
        start:
          description: Where the path starts. It takes the place of a mark in the drawing.
          $ref: "#/components/schemas/Point"
        end:
          description: Where the path ends. It takes the place of a mark in the drawing.
          $ref: "#/components/schemas/Point"
        targets:
          description: Several points in place of `end`. The path is to the cheapest to reach.
          type: array
          items:
            $ref: "#/components/schemas/Point"
        queries:
          description: Many paths on one map, in place of `start` and `end`.
          type: array
          items:
            $ref: "#/components/schemas/Query"
        algorithm:
          description: "`dfs` backtracks, trying south, east, north and west; `shortest` finds the least cost. Unless set, it is
            `dfs` for the assignment format with no option that needs `shortest`, and otherwise `shortest`."
          type: string
          enum:
            - dfs
            - shortest
        diagonal:
          description: Allow diagonal steps, at √2, where both cells beside the step are open. Off, except for a MovingAI map.
          type: boolean
        costs:
          description: What entering a cell costs, by character; 1 if not named.
          type: object
          propertyNames:
            type: string
          additionalProperties:
            type: number
            exclusiveMinimum: 0
            maximum: 1000000000000
        cutCorners:
          description: A diagonal step needs only one of the two cells beside it open.
          type: boolean
        agentSize:
          description: The walker is a square of this side. A point is its top left cell, whose cost it pays.
          type: integer
          minimum: 1
          format: int64
        fewestTurns:
          description: "Of the least-cost paths, take one with the fewest changes of direction. Default: `false`."
          type: boolean
        closest:
          description: "With no path, also give the way to the reachable cell nearest the end. Default: `false`."
          type: boolean
        coords:
          description: "In the assignment format, whether each point gives its row or its column first. Default: `rowcol`."
          type: string
          enum:
            - rowcol
            - colrow
        wallChars:
          description: The wall characters of a drawing. All others are then open.
          type: string
          maxLength: 64
        marks:
          description: The characters that mark the start and the end, in that order.
          type: string
          examples:
            - "23"
        openValues:
          description: "For a tile map, whose cells are numbers: the open ones. All others are walls."
          type: array
          items:
            type: number
        lines:
          description: The lines of the file that hold the drawing, counted from 1.
          type: string
          examples:
            - 3-12
        wallTone:
          description: "For a picture: which tone its walls have. Unless set, it is judged from the picture."
          type: string
          enum:
            - dark
            - light
        path:
          description: Whether the answer lists every cell. On, unless the answer has over 1,000,000 of them.
          type: boolean
        corners:
          description: "Whether the answer lists the start, each turn and the end. Default: `false`."
          type: boolean
        waypoints:
          description: "Whether the answer lists the path without the cells that a straight line can skip. Default: `false`."
          type: boolean
        drawing:
          description: Whether the answer has the picture. On, unless it has over 1,000,000 cells. Off with `queries`.
          type: boolean
        trace:
          description: "Show how the path was found, for one maze of up to 40,000 cells. Default: `false`."
          type: boolean
        seed:
          description: Ignored, so that a generator's answer can be sent as it is.
          type: string
          minLength: 1
          maxLength: 64
        results:
          description: Ignored, as `seed` is.
        repeats:
          description: Ignored, as `seed` is.
        omitted:
          description: Ignored, as `seed` is.
        style:
          description: How walls are drawn. Unless set, `blocks` in an SVG and `thin` in a booklet.
          type: string
          enum:
            - blocks
            - thin
        perPage:
          description: In a booklet, how many puzzles a page has. Unless set, as many as leave room for a pencil.
          type: number
          enum:
            - 1
            - 2
            - 4
            - 6
            - 12
        title:
          description: In a booklet, the heading of each page.
          type: string
          minLength: 1
          maxLength: 64
        solved:
          description: "A generator gives its key too: solved drawings, or `results` in JSON. A booklet has its key unless this is
            off."
          type: boolean
        format:
          description: The format of the answer. `html` is a booklet to print.
          type: string
          enum:
            - json
            - text
            - svg
            - png
            - html
      additionalProperties: false
    SolveOnMapRequest:
      type: object
      properties:
        start:
          description: Where the path starts. It takes the place of a mark in the drawing.
          $ref: "#/components/schemas/Point"
        end:
          description: Where the path ends. It takes the place of a mark in the drawing.
          $ref: "#/components/schemas/Point"
        targets:
          description: Several points in place of `end`. The path is to the cheapest to reach.
          type: array
          items:
            $ref: "#/components/schemas/Point"
        queries:
          description: Many paths on one map, in place of `start` and `end`.
          type: array
          items:
            $ref: "#/components/schemas/Query"
        scenario:
          description: The text of a MovingAI scenario file, in place of `queries`.
          type: string
        block:
          description: Cells that are walls, for this request only.
          type: array
          items:
            $ref: "#/components/schemas/Point"
        open:
          description: Cells that are ground of cost 1, for this request only.
          type: array
          items:
            $ref: "#/components/schemas/Point"
        algorithm:
          description: On a stored map there is only `shortest`.
          type: string
          enum:
            - shortest
        closest:
          description: "With no path, also give the way to the reachable cell nearest the end. Default: `false`."
          type: boolean
        fewestTurns:
          description: "Of the least-cost paths, take one with the fewest changes of direction. Default: `false`."
          type: boolean
        path:
          description: Whether the answer lists every cell. On, unless the answer has over 1,000,000 of them.
          type: boolean
        corners:
          description: "Whether the answer lists the start, each turn and the end. Default: `false`."
          type: boolean
        waypoints:
          description: "Whether the answer lists the path without the cells that a straight line can skip. Default: `false`."
          type: boolean
        drawing:
          description: "Whether the answer has the picture. Without it, text is one cost a line. Default: `false`."
          type: boolean
        style:
          description: How walls are drawn. Unless set, `blocks` in an SVG and `thin` in a booklet.
          type: string
          enum:
            - blocks
            - thin
        format:
          description: The format of the answer.
          type: string
          enum:
            - json
            - text
            - svg
            - png
      additionalProperties: false
    StoredMap:
      type: object
      properties:
        id:
          type: string
          description: The only key to the map.
        rows:
          type: integer
          minimum: 0
          format: int64
        cols:
          type: integer
          minimum: 0
          format: int64
        expiresAt:
          type: string
          format: date-time
          pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))T(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z))$
          description: Each use puts it off.
        diagonal:
          type: boolean
        cutCorners:
          type: boolean
        agentSize:
          type: integer
          minimum: 0
          format: int64
        costs:
          type: object
          propertyNames:
            type: string
          additionalProperties:
            type: number
        read:
          description: How the file was read, if anything had to be inferred. Points count from the drawing's first cell.
          $ref: "#/components/schemas/Reading"
      required:
        - id
        - rows
        - cols
        - expiresAt
        - diagonal
        - cutCorners
        - agentSize
    StuckStops:
      type: object
      properties:
        count:
          type: integer
          minimum: 0
          format: int64
        cells:
          type: array
          items:
            $ref: "#/components/schemas/Point"
          description: The first `maxStuck`, by row and then column.
      required:
        - count
        - cells
      description: The stops from which the end can't be reached.
    Treasure:
      type: object
      properties:
        diamonds:
          type: integer
          minimum: 0
          format: int64
        rubies:
          type: integer
          minimum: 0
          format: int64
        sapphires:
          type: integer
          minimum: 0
          format: int64
      required:
        - diamonds
        - rubies
        - sapphires
    Verdict:
      type: object
      properties:
        valid:
          type: boolean
        steps:
          description: The length of the answer's path.
          type: integer
          minimum: 0
          format: int64
        shortestSteps:
          type: integer
          minimum: 0
          format: int64
        fault:
          description: The first that applies of `missing_answer`, `path_exists`, `through_wall`, `maze_changed` and
            `broken_path`; or `undecided`.
          type: string
        at:
          $ref: "#/components/schemas/Point"
        line:
          description: In the output, counted from 1.
          type: integer
          minimum: 0
          format: int64
        detail:
          description: A sentence for the student. It counts rows and columns from 1.
          type: string
        cause:
          description: "The likely mistake, where the answer shows one: swapped_axes, ignored_ends, counted_from_zero,
            swapped_ends, no_wrap, upper_case, kept_state, diagonal_steps, dead_ends_lettered, start_is_finish,
            revisits_cells, crashed, format."
          type: string
      required:
        - valid
    VerifyMazeAnswer:
      type: object
      properties:
        valid:
          type: boolean
          description: Whether every case passed and there is no extra output.
        passed:
          type: integer
          minimum: 0
          format: int64
        total:
          type: integer
          minimum: 0
          format: int64
        exactFormat:
          type: boolean
          description: Whether the layout, line ends aside, was exactly the specified one. It doesn't affect `valid`.
        extraOutput:
          type: boolean
        extraLine:
          description: The first line of extra output, counted from 1.
          type: integer
          minimum: 0
          format: int64
        results:
          type: array
          items:
            $ref: "#/components/schemas/Verdict"
      required:
        - valid
        - passed
        - total
        - exactFormat
        - extraOutput
        - results
    VerifyMazeRequest:
      type: object
      properties:
        input:
          type: string
          description: The mazes, in the assignment format.
        output:
          type: string
          description: What a program printed for them. Any text gets a verdict.
        lenient:
          description: "Judge the paths alone: pass over prompts, echoes and frames, and take any plain wording for no path.
            Default: `false`."
          type: boolean
        coords:
          description: "In the assignment format, whether each point gives its row or its column first. Default: `rowcol`."
          type: string
          enum:
            - rowcol
            - colrow
        format:
          description: The format of the answer.
          type: string
          enum:
            - json
            - text
      required:
        - input
        - output
      additionalProperties: false
    VerifyRollAnswer:
      type: object
      properties:
        valid:
          type: boolean
        rolls:
          type: integer
          minimum: 0
          format: int64
        distance:
          type: integer
          minimum: 0
          format: int64
        optimal:
          description: Whether no way is shorter under `metric`.
          type: boolean
        fault:
          description: "`blocked`, `fell`, `after_end` or `not_at_end`."
          type: string
        index:
          description: The faulty move, counted from 0; with `not_at_end`, the number of moves.
          type: integer
          minimum: 0
          format: int64
        at:
          description: Where the ball was before that move.
          $ref: "#/components/schemas/Point"
        read:
          description: How the file was read, if anything had to be inferred. Points count from the drawing's first cell.
          $ref: "#/components/schemas/Reading"
      required:
        - valid
    VerifyRollRequest:
      type: object
      properties:
        grid:
          description: "A drawn board: rows as strings, or lists of 0 (open) and 1 (wall)."
          type: array
          minItems: 1
          items:
            anyOf:
              - type: string
              - type: array
                items:
                  type: integer
                  enum:
                    - 0
                    - 1
        file:
          description: The text of a drawn board, in place of `grid`.
          type: string
        rows:
          description: The height of a board that is not drawn.
          type: integer
          minimum: 1
          maximum: 1000000000
        cols:
          description: The width of a board that is not drawn.
          type: integer
          minimum: 1
          maximum: 1000000000
        start:
          description: Where the ball starts. It takes the place of a mark in the drawing.
          $ref: "#/components/schemas/Point"
        end:
          description: Where the ball must get to. It takes the place of a mark in the drawing.
          $ref: "#/components/schemas/Point"
        walls:
          description: Points and areas, which may overlap.
          type: array
          items:
            $ref: "#/components/schemas/Wall"
        sand:
          description: Points and areas where the ball stops on entering. Each cell counts against the limit on items.
          type: array
          items:
            $ref: "#/components/schemas/Wall"
        holes:
          description: Points and areas that the ball may not enter, unless the end catches it first.
          type: array
          items:
            $ref: "#/components/schemas/Wall"
        metric:
          description: "Whether the shortest way has the fewest cells or the fewest rolls. Default: `distance`."
          type: string
          enum:
            - distance
            - rolls
        arrival:
          description: "`stop`: the ball must come to rest on the end. `pass`: the end catches it in passing. Unless set, `pass`
            for an S/F board and otherwise `stop`."
          type: string
          enum:
            - stop
            - pass
        edge:
          description: "`wall`: the rim stops the ball. `drop`: a roll that would leave the board isn't allowed. Default: `wall`."
          type: string
          enum:
            - wall
            - drop
        all:
          description: "Count every shortest path, and list the first `maxSolutions`. Default: `false`."
          type: boolean
        maxSolutions:
          description: "How many shortest paths `all` lists. Default: `100`."
          type: integer
          minimum: 0
          maximum: 10000
        pathNumber:
          description: "Which of the shortest paths is the answer, counted from 1 in alphabetical order of their moves. Only
            solving uses it. Default: `1`."
          type: integer
          minimum: 1
          maximum: 10000
        wallChars:
          description: The wall characters of a drawing. All others are then open.
          type: string
          maxLength: 64
        marks:
          description: The characters that mark the start and the end, in that order.
          type: string
          examples:
            - "23"
        openValues:
          description: "For a tile map, whose cells are numbers: the open ones. All others are walls."
          type: array
          items:
            type: number
        lines:
          description: The lines of the file that hold the drawing, counted from 1.
          type: string
          examples:
            - 3-12
        sandChars:
          description: The characters of sand in a drawing. On a board of `#` with A and B, `~` is too.
          type: string
          maxLength: 64
        holeChars:
          description: The characters of holes in a drawing. On a board of `#` with A and B, `O` is too.
          type: string
          maxLength: 64
        path:
          description: Whether the answer lists every cell. On, unless the answer has over 1,000,000 of them.
          type: boolean
        drawing:
          description: Whether the answer has the picture. On, unless it has over 1,000,000 cells.
          type: boolean
        trace:
          description: "Show the ball on its way, on a board of up to 40,000 cells. Default: `false`."
          type: boolean
        seed:
          description: Ignored, so that a generator's answer can be sent as it is.
          type: string
          minLength: 1
          maxLength: 64
        results:
          description: Ignored, as `seed` is.
        format:
          description: The format of the answer.
          type: string
          enum:
            - json
            - text
        moves:
          anyOf:
            - type: string
            - type: array
              items:
                anyOf:
                  - type: string
                  - $ref: "#/components/schemas/Roll"
          description: "The moves: words, arrows, RDLU or NSEW; or those of an answer from the solver, as JSON or as text."
      required:
        - moves
      additionalProperties: false
      description: Any request for /roll, with `moves`. `all`, `maxSolutions`, `path`, `drawing` and `trace` have no effect here.
    Wall:
      anyOf:
        - $ref: "#/components/schemas/Point"
        - $ref: "#/components/schemas/Area"
    WatchedState:
      type: object
      properties:
        watchKey:
          type: string
          description: Lets anyone watch the game, but not play it. It can't be turned into the id.
        status:
          type: string
          enum:
            - playing
            - won
            - quit
            - dead
          description: Only a game with monsters can end in `dead`.
        turn:
          type: integer
          minimum: 0
          description: The moves and shots made, `Q` included.
          format: int64
        score:
          type: integer
          description: 10 a diamond, 5 a ruby, 2 a sapphire, 25 a kill and 100 for winning a quest, less 1 a turn.
          format: int64
        expiresAt:
          type: string
          format: date-time
          pattern: ^(?:(?:\d\d[2468][048]|\d\d[13579][26]|\d\d0[48]|[02468][048]00|[13579][26]00)-02-29|\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\d|30)|(?:02)-(?:0[1-9]|1\d|2[0-8])))T(?:(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\d(?:\.\d+)?(?:Z))$
        settings:
          $ref: "#/components/schemas/GameSettings"
        player:
          $ref: "#/components/schemas/Player"
        location:
          $ref: "#/components/schemas/Location"
        start:
          $ref: "#/components/schemas/Point"
        end:
          anyOf:
            - $ref: "#/components/schemas/Point"
            - type: "null"
          description: Null under fog, until the game is over.
        lastShot:
          description: Only if the latest turn was a shot.
          type: object
          properties:
            direction:
              $ref: "#/components/schemas/Heading"
            distance:
              type: integer
              minimum: 0
              format: int64
            result:
              $ref: "#/components/schemas/ShotResult"
          required:
            - direction
            - distance
            - result
        drawing:
          $ref: "#/components/schemas/Drawing"
      required:
        - watchKey
        - status
        - turn
        - score
        - expiresAt
        - settings
        - player
        - location
        - start
        - end
  responses:
    InvalidInput:
      description: "`invalid_input`"
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
    NotFound:
      description: "`not_found`: the game or the map is unknown, expired or deleted."
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
    NotAcceptable:
      description: "`not_acceptable`: the route doesn't answer in that format."
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
    RequestTimeout:
      description: "`request_timeout`: the upload stalled."
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
    Conflict:
      description: "`blocked`, `no_arrows`, `game_over`, `stale_turn`, `turn_limit` or `hidden_by_fog`"
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
    TooLarge:
      description: "`too_large`: the detail names the limit."
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
    UnsupportedMediaType:
      description: "`unsupported_media_type`: a Content-Encoding other than gzip."
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
    Unprocessable:
      description: "`impossible`, or `gave_up`: a bounded search found nothing, and another seed may."
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
    RateLimited:
      description: "`rate_limited`, with `Retry-After`."
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
    Internal:
      description: "`internal`: a bug of ours. The detail has the request id."
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
    Unavailable:
      description: "`busy`, `store_full` or `store_unavailable`, with `Retry-After`; or `timeout`."
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
