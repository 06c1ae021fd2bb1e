# A stage of its own, so that a change to the code does not fetch the model again.
FROM python:3.11-slim AS model
ARG DEFAULT_MODEL=https://github.com/explosion/spacy-models/releases/download/pt_core_news_lg-3.8.0/pt_core_news_lg-3.8.0-py3-none-any.whl#sha256=2561c9a72a938d37141e9694e1a36d25061a44ce7e4f3bad2d3fa3bb836191af
# `none`, or the URL of a model's wheel. Only the default may fail to arrive.
ARG MODEL=$DEFAULT_MODEL
RUN mkdir /opt/model && if [ "$MODEL" != none ]; then \
        pip install --no-cache-dir --no-deps --target /opt/model "$MODEL" \
        || { [ "$MODEL" = "$DEFAULT_MODEL" ] && echo "WARNING: this image has no model."; }; \
    fi

FROM python:3.11-slim AS build
RUN python -m venv /opt/juiz
WORKDIR /source
COPY pyproject.toml README.md LICENSE NOTICE.md ./
COPY lexicon lexicon
COPY service service
RUN /opt/juiz/bin/pip install --no-cache-dir ".[postgresql]"

FROM python:3.11-slim
RUN useradd --create-home --uid 10001 --user-group juiz
COPY --from=model /opt/model /opt/model
COPY --from=build /opt/juiz /opt/juiz
ENV PATH=/opt/juiz/bin:$PATH PYTHONPATH=/opt/model HOME=/home/juiz
USER 10001:10001
WORKDIR /home/juiz
# A new volume takes the owner of the folder that it covers. `--version` compiles the lexicon.
RUN mkdir -p /home/juiz/.local/share/juiz && juiz --version
VOLUME /home/juiz/.local/share/juiz
EXPOSE 8000
HEALTHCHECK --start-period=60s --timeout=10s \
    CMD ["python", "-c", "import urllib.request as r; r.urlopen('http://127.0.0.1:8000/healthz/rooms')"]
ENTRYPOINT ["juiz"]
CMD ["serve", "--host", "0.0.0.0"]
